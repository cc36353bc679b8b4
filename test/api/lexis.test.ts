import { expect, test } from "vitest";
import { hostOf } from "../../src/api/host.ts";
import { loadDomain } from "../../src/api/load.ts";

const CSV = 'slot,value,also\nfood,thai,siamese\nfood,"indian","curry, balti"\narea,north,\n';

function load(settings, text = CSV, kinds = undefined) {
  const resolve = (href) => (href === "values.csv" ? { file: href, text } : undefined);
  return loadDomain(
    `<domain><settings>${settings}</settings><function name="mentions">probdial:mentions</function>
    <model trigger="u_u"><rule><case><effect><set var="x" value="mentions({u_u})"/></effect></case></rule></model></domain>`,
    { resolve, kinds },
  );
}

async function marked(domain, user) {
  const dialogue = await (await domain).start();
  await dialogue.send({ user });
  return dialogue.marginal("x")[0]?.value;
}

const FOOD = '<kind.food file="values.csv" column="value" synonyms="also" where="slot=food">greek</kind.food>';

test.each([
  ["as it is", CSV],
  ["with a mark, capitals and Windows line ends", `\uFEFF${CSV.replace("value", " Value").replaceAll("\n", "\r\n")}`],
  [
    "with a title, semicolons and empty rows",
    "Our dishes, 2027\nslot;value;also;\n\nfood;thai;siamese;\n;;;\nfood;indian;curry, balti;\narea;north;;\n",
  ],
  ["with tabs", "slot\tvalue\talso\nfood\tthai\tsiamese\nfood\tindian\tcurry|balti\narea\tnorth"],
])("a list comes from a CSV file %s", async (_, text) => {
  expect(await marked(load(FOOD, text), "siamese, balti or greek up north")).toBe(
    "food(thai) food(indian) or food(greek) up north",
  );
});

test.each([
  ['<kind.food file="other.csv"/>', CSV, /domain.xml:1:19: error: Cannot find "other.csv"/],
  ['<kind.food file="values.csv"/>', CSV, /must name the column/],
  ['<kind.food file="values.csv" column="valeu"/>', CSV, /no column "valeu".*"value"/s],
  ['<kind.food file="values.csv" colum="value"/>', CSV, /cannot have the attribute "colum"/],
  ['<kind.food file="values.csv" column="value" where="slot=drink"/>', CSV, /no values/],
  [FOOD, `${CSV}food,greek,feta,ouzo\n`, /values.csv:5:1: error: This row has more cells/],
  [FOOD, `${CSV}food,"greek,\n`, /values.csv:5:1: error: A quotation mark/],
])("%s is refused at load", (settings, text, message) => expect(load(settings, text)).rejects.toThrow(message));

test.each([
  "Our dishes\n\ndish\nthai\nindian\n",
  "Our dishes\nName\nthai\n",
  "# Exported on Monday\n# Source: the menu\ndish\nthai\n",
  "Our dishes\nFoods\nthai\n",
  "Our dishes;;\ndish;also;\nthai;siamese;\n",
  "Our dishes\ndish;also\nthai;siamese\n",
  "Our dishes\ndish\talso\nthai\tsiamese\n",
])("the title of %j is not taken for a heading", (text) =>
  expect(load('<kind.food file="values.csv"/>', text)).rejects.toThrow(/looks like a title/),
);

test.each(["dish\nthai\nindian\n", "dish;\nthai;\n", "food\n\nthai\nindian\n", "dish\n\nthai\n\nindian\n"])(
  "%j needs no column",
  async (text) => expect(await marked(load('<kind.food file="values.csv"/>', text), "thai")).toBe("food(thai)"),
);

test("the fences of a Markdown block are neither a heading nor a value", async () => {
  const domain = load('<kind.food file="values.csv"/>', "```csv\ndish\nthai\n```\n");
  expect(await marked(domain, "a thai dish")).toBe("a food(thai) dish");
});

test("a list adds to the ready kind of its name", async () => {
  expect(await marked(load("<kind.place>Zorbia: the big z</kind.place>"), "the big Z to Boston")).toBe(
    "place(Zorbia) to place(Boston)",
  );
});

const flight = {
  find: (text) =>
    [...text.matchAll(/\b[A-Z]{2}\d+\b/g)].map(({ 0: value, index }) => ({
      start: index,
      end: index + value.length,
      value,
      probability: 1,
      form: "code",
    })),
  say: (value) => value,
};

test("a host adds a kind, by an option or by an export", async () => {
  const { kinds } = hostOf({ kinds: { flight } }, "host.js");
  expect(await marked(load("", CSV, kinds), "Is BA117 late?")).toBe("is flight(BA117) late");
  expect(() => hostOf({ kinds: { flight: {} } }, "host.js")).toThrow(/"flight" .* is not a kind/);
});

test("a host's kind that breaks the contract is named", async () => {
  const broken = { ...flight, find: () => [{ start: 0, end: 99, value: "x", probability: 1, form: "code" }] };
  await expect(marked(load("", CSV, { broken }), "hello")).rejects.toThrow(/The kind "broken" failed/);
});
