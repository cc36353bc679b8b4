// Inputs that are far too large or too costly. Each names the limit that refuses it, or what it must answer.
import {
  always,
  earns,
  effect,
  gathers,
  given,
  initially,
  is,
  on,
  set,
  sets,
  settings,
  tag,
} from "../language/support.ts";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const table = (count, key, value) => Object.fromEntries(times(count, (i) => [key(i), value]));
const list = (count) => `[${times(count, (i) => `m${i}`)}]`;
const nested = (open, inside, close, depth) => open.repeat(depth) + inside + close.repeat(depth);
const domain = (...parts) => `<domain>${parts.join("")}</domain>`;

const hears = (tests, ...effects) => on("u_u", given(tests, ...(effects.length > 0 ? effects : [sets("u_m", "yes")])));
const matching = (relation, pattern, user) => ({ xml: domain(hears(is("u_u", relation, pattern))), turns: [{ user }] });
const going = (...parts) => ({ xml: domain(...parts), turns: [{ user: "go" }] });
const WORDS = `end b ${"a ".repeat(1997)}a`;
const objects = (count, value) => initially(table(count, (i) => `p(o${i})`, value));

/** By title: the limit, and a function that makes the input. */
export const REFUSED = {
  "a huge file": ["file size", () => ({ xml: domain(" ".repeat(33 << 20)) })],
  "deep XML": ["nesting", () => ({ xml: nested("<a>", "", "</a>", 100_000) })],
  "a deep value in a rule": ["nesting", () => going(hears(is("x", "=", nested("f(", "a", ")", 5000))))],
  "a deep weight": ["nesting", () => going(hears("", sets("x", "a", nested("(", "1", ")", 500))))],
  "a deep set in a turn": [
    "nesting",
    () => ({ xml: domain(), turns: [{ set: { x: nested("[", "a", "]", 100_000) } }] }),
  ],
  "imports that double": [
    "imports",
    () => ({
      xml: '<import href="x"/>',
      resolve: (file) => ({ file, text: file.length > 40 ? domain() : domain(`<import href="${file}x"/>`.repeat(2)) }),
    }),
  ],
  "a large entity, many times": [
    "entity expansion",
    () => ({
      xml: `<!DOCTYPE domain [<!ENTITY a "${"a".repeat(9000)}">]>${domain(settings({ x: "&a;".repeat(100_000) }))}`,
    }),
  ],
  "a long utterance": ["utterance length", () => matching("=", "*", "a".repeat(20_001))],
  "many long hypotheses": [
    "turn length",
    () =>
      matching(
        "=",
        "*",
        times(6, (i) => `${i}`.repeat(20_000)),
      ),
  ],
  "many searches in long hypotheses": [
    "work",
    () => ({
      xml: domain(
        on(
          "u_u",
          ...times(500, (i) => given(is("u_u", "contains", `{A} a {B} b (x${i})? * a end`), sets(`x${i}`, "y"))),
        ),
      ),
      turns: [{ user: times(5, (i) => `a end b ${i} ${"a ".repeat(9000)}`) }],
    }),
  ],
  "a value that grows tenfold": [
    "value length",
    () => going(initially({ x: "ab" }), on("x", always(sets("x", "{x}".repeat(10))))),
  ],
  "a set of many long members": [
    "work",
    () => going(initially({ x: "a".repeat(500_000) }), hears(is("X", "in", list(5000)), gathers("{X}{x}"))),
  ],
  "a long n-best list": ["hypotheses", () => matching("=", "*", times(5001, String))],
  "a long pattern": ["pattern size", () => matching("=", "(a)? ".repeat(3000), "a")],
  "long patterns inside each other": [
    "pattern size",
    () => matching("=", nested(`(${"(a|b)".repeat(1000)}`, "", ")?", 15), "a".repeat(15_000)),
  ],
  "a product of lists": ["bindings", () => going(hears(times(8, (i) => is(`X${i}`, "in", list(30))).join("")))],
  "a product of names": [
    "bindings",
    () => going(objects(300, "a"), hears(times(3, (i) => is(`p({O${i}})`, "=", "a")).join(""))),
  ],
  "a product of lists that a last test empties": [
    "work",
    () =>
      going(
        objects(200, "a"),
        hears(
          is("p({O})", "=", "a") +
            is("p({P})", "=", "a") +
            is("X", "in", list(200)) +
            is("Y", "in", list(200)) +
            is("X", "=", "{Y}!"),
        ),
      ),
  ],
  "repeated slots on 2,000 words": ["matching steps", () => matching("=", "{A} {B} {C} {A} {B} {C} end", WORDS)],
  "descendants of descendants": [
    "work",
    () =>
      going(initially({ x: nested("[a e>", "a", "]", 90) }), hears(is("x", "contains", nested("[a +>", "z", "]", 12)))),
  ],
  "names that multiply": [
    "variables",
    () =>
      going(
        on(
          "u_u",
          ...times(2, (i) => given(is("X", "in", list(170)) + is("Y", "in", list(170)), sets(`v${i}({X},{Y})`, "a"))),
        ),
      ),
  ],
  "exact inference over 40 objects": [
    "table size",
    () => ({ ...going(objects(40, { a: 0.5 }), hears(is("p({O})", "=", "a"), gathers("{O}"))), inference: "exact" }),
  ],
  "20,000 draws for one set": [
    "work",
    () => going(hears(is("X", "in", list(20_000)), effect({ prob: 0.5 }, set("s", "{X}", { exclusive: false })))),
  ],
  "actions that are all linked": [
    "choices",
    () => going(hears("", effect({ util: 1 }, ...times(40, (i) => set(`a${i}`, "yes"))))),
  ],
  "5,000 actions": ["actions", () => going(hears(is("X", "in", list(5000)), earns(1, "do({X})", "yes")))],
  "a far horizon": [
    "work",
    () =>
      going(
        settings({ horizon: 100 }),
        hears("", earns(1, "a_m", "A"), earns(2, "a_m", "B")),
        on("a_m", always(sets("u_u^p", "go"))),
      ),
  ],
  "a chain of new names": [
    "rounds",
    () => going(hears("", sets("n0", "1")), on("n*", always(sets("n{random}{random2}^t", "1")))),
  ],
  "entities that multiply": [
    "entity expansion",
    () => ({
      xml: `<!DOCTYPE domain [<!ENTITY e0 "ha">${times(12, (i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join("")}]>${domain(settings({ x: "&e12;" }))}`,
    }),
  ],
};

/** By title: what the system says, and a function that makes the input. */
export const ANSWERED = {
  "words that look like a deep term": [
    ["yes"],
    () => ({
      xml: domain(
        '<function name="substitute">probdial:substitute</function>',
        hears("", effect(set("x", "substitute({u_u},a,b)"), set("u_m", "yes"))),
      ),
      turns: [{ user: nested("f(", "a", ")", 6600) }],
    }),
  ],
  "five slots on 2,000 words": [[], () => matching("=", "{A} {B} {C} {D} {E} end", WORDS)],
  "a search for five slots in 2,000 words": [[], () => matching("contains", "{A} {B} {C} {D} {E} end", WORDS)],
  "four wildcards on 2,000 words": [[], () => matching("=", "* a * a * a * b", WORDS)],
  "a search for four wildcards in 2,000 words": [[], () => matching("contains", "* a * a * a * b", WORDS)],
  "wildcards inside one long word": [[], () => matching("=", "*a*a*a*a*b", `b${"a".repeat(19_000)}`)],
  "slots inside one long word": [[], () => matching("=", "{A}{B}{C}{D}b", `b${"a".repeat(19_000)}`)],
  "200 optional words": [[], () => matching("=", `${"(a)? ".repeat(200)}b`, `${"a ".repeat(100)}b b`)],
  "50,000 alternatives": [
    ["yes"],
    () => matching("contains", `(${times(50_000, (i) => `m${i}`).join("|")})`, "to m49999"),
  ],
  "a long word before a bracket": [["yes"], () => going(hears(is("x", "!=", `${"a".repeat(500_000)}-(b)`)))],
  "a long row of signs": [[], () => going(hears("", sets("x", `{u_u}${"+".repeat(500_000)} a`)))],
  "10,000 tests in one rule": [["yes"], () => going(hears(times(10_000, (i) => is(`x${i}`, "=", "None")).join("")))],
  "a utility that collects 12,000 names": [
    ["yes"],
    () =>
      going(
        objects(12_000, "a"),
        hears(tag("collect")({ var: "C", value: "{O}" }, is("p({O})", "=", "a")), earns(1, "u_m", "yes")),
      ),
  ],
  "a set of 200 uncertain objects": [
    ["yes"],
    () =>
      going(
        objects(200, { a: 0.5 }),
        hears(is("p({O})", "=", "a"), gathers("{O}")),
        on("all", always(sets("u_m", "yes"))),
      ),
  ],
  "utilities that overflow": [
    [],
    () =>
      going(
        on("u_u", ...["1e308", "-1e308"].map((util) => always(...times(2, () => earns(util, "a_m", "A(*)"))))),
        hears("", earns(1, "a_m", "A(b)"), earns("1e308", "a_m", "A(b)"), earns("1e308", "a_m", "A(b)")),
      ),
  ],
};
