// Draws examples from the model-written patterns of a language. data/README.md describes their format.
import { mayRefuse } from "../../src/understanding/readings/analysis/candidates.ts";
import { expand, readPatterns } from "../patterns.mjs";
import { cellsOf } from "./forms.mjs";
import { contextOf, pickSituation, TODAY } from "./situations.mjs";

const TRIES = 200;

function sectionOf({ line, patterns }) {
  const [count, ...cells] = cellsOf(line.slice(2));
  const [situations, filters, acts] = cells.map((cell) => cell.split(" "));
  const wanted = (cells[3] ?? "").split(", ").filter(Boolean);
  return { line, count: Number(count), situations, filters, acts, wanted, patterns };
}

const hasValue = ({ lists }, text) =>
  Object.values(lists).some((values) => values.some((value) => text.includes(value)));
const rivalsOf = ({ task }, question) =>
  task.questions.filter((other) => other !== question && other.kind === question.kind);

/** What a section can ask of its question, beside its sort. All of these must hold, and one of the sorts. */
const TRAITS = {
  rivalled: (form, question) => rivalsOf(form, question).length > 0,
  unrivalled: (form, question) => rivalsOf(form, question).length === 0,
  "first-of-two": (form, question) =>
    question.kind !== "number" &&
    form.task.questions[form.task.questions.indexOf(question) + 1]?.kind === question.kind,
  many: (_, { many }) => many,
  single: (_, { many }) => !many,
  bounded: (_, { max }) => max < 60,
  listing: ({ lists }, { kind, ask }) => lists[kind]?.every((value) => ask.toLowerCase().includes(value)),
  nameless: (_, { kind }) => kind !== "name" && kind !== "place",
};

function suits({ filters, wanted }, form, question) {
  const sorts = filters.filter((name) => !TRAITS[name] && name !== "*");
  const sort = form.lists[question.kind] ? "list" : question.kind;
  const isOfSort = sorts.length > 0 ? sorts.includes(sort) : sort !== "yes-no" || wanted.length === 0;
  return isOfSort && filters.every((name) => TRAITS[name]?.(form, question) ?? true);
}

/** A test of whether an option makes the move, such as "refuse b". `filled` has what each gap was filled with. */
function testOf(move, question, filled) {
  const [type, gap] = move.replace("?", "").split(" ");
  if (type === "pick" || type === "position") return ({ candidate }) => candidate.type === "position";
  if (type === "any" || gap === "yes" || gap === "no")
    return ({ move }) => move.type === "answer" && move.question === question.id && move.value === (gap ?? type);
  if (!gap) return ({ move }) => move.type === type && move.question === question.id;
  if (!filled.has(gap)) return () => false;
  const { start, end, value, of } = filled.get(gap);
  return ({ move, candidate: { mention, siblings } }) => {
    if (move.type !== type || move.question !== of.id || !mention) return false;
    if (!["date", "time", "duration", "number", "money"].includes(of.kind))
      return move.value.toLowerCase() === value.toLowerCase();
    const holds = (outer, inner) => outer.start <= inner.start && outer.end >= inner.end;
    const isPart = siblings.some((other) => other.mass >= 0.5 && holds(other, mention) && !holds(mention, other));
    return mention.start <= start + 4 && mention.end >= end && mention.start < end && !isPart;
  };
}

function labelOf({ acts, wanted }, question, filled) {
  const required = wanted.filter((move) => !move.endsWith("?"));
  const wants = required.map((move) => testOf(move, question, filled));
  const allowed = wanted.filter((move) => move.endsWith("?")).map((move) => testOf(move, question, filled));
  // Naming the old value or the question is part of a correction.
  const corrects = required.includes("answer a");
  const isImplied = ({ move }) =>
    move.question === question.id &&
    ((corrects && (move.type === "change" || (move.type === "refuse" && move.value === filled.get("old")?.value))) ||
      (required.includes("refuse a") && move.value === "any"));
  const tolerates = (option) => isImplied(option) || allowed.some((test) => test(option));
  return (analysis, options) => {
    // A refusal with no word against the value cannot be made. The value must still not be taken.
    const isMute = !mayRefuse(analysis) && required.some((move) => move.startsWith("refuse"));
    const possible = isMute ? wants.filter((_, at) => !required[at].startsWith("refuse")) : wants;
    if (!possible.every((test) => options.some(test))) return undefined;
    return { acts: isMute ? [...acts, "other", "unclear"] : acts, wants: possible, tolerates };
  };
}

/** As people type, and as recognisers write. */
function restyled(text, rng) {
  const draw = rng.uniform();
  if (draw < 0.15) return text.toLowerCase().replace(/[,?!]|\.(?!\d)/g, " ");
  if (draw < 0.3) return text.toLowerCase();
  return draw < 0.6
    ? text.replace(/\p{L}/u, (letter) => letter.toUpperCase()) + (/[.?!] *$/.test(text) || draw < 0.45 ? "" : ".")
    : text;
}

export class Writer {
  /** `more` has further macros, each a list of texts. */
  constructor(text, forms, rng, more = {}) {
    const { macros, sections } = readPatterns(text);
    Object.assign(this, {
      macros: new Map([...macros, ...Object.entries(more)]),
      sections: sections.map(sectionOf),
      forms,
      rng,
    });
  }

  expand(pattern) {
    return expand(pattern, this.macros, this.rng);
  }

  /** Whether a text has what could be taken for a number, a date or a time. */
  findsValue(text) {
    const { kinds, language } = this.forms[0].resources;
    return ["number", "date", "time"].some(
      (kind) => kinds.get(kind).find(text, { today: TODAY, language: language.tag }).length > 0,
    );
  }

  /** Words for a value that the question can take, with that value. It differs from those `taken`. */
  sample({ resources, lists }, question, taken = []) {
    const { kind, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = question;
    if (kind === "yes-no") return { text: "", value: this.rng.pick(["yes", "no"]) };
    for (let tries = 0; ; tries++) {
      const text = lists[kind] ? this.rng.pick(lists[kind]) : this.expand(`<${kind}>`).trim();
      const found = resources.kinds
        .get(kind)
        .find(text, { today: TODAY, language: resources.language.tag, question, isExpected: true });
      const [best] = found
        .filter(({ start, end }) => start <= 4 && end === text.length)
        .sort((a, b) => a.start - b.start || b.probability - a.probability);
      const value = kind === "name" || kind === "place" ? text : best?.value;
      if ((value && !taken.includes(value) && !(Number(value) < min || Number(value) > max)) || tries > 20)
        return { text, value: value ?? text };
    }
  }

  /** A form, one of its questions and a context, or undefined if they do not go together. */
  setting(situations, isSuitable = () => true) {
    const form = this.rng.pick(this.forms);
    const question = this.rng.pick(form.task.questions);
    if (!isSuitable(form, question)) return undefined;
    const said = new Map();
    const drawValue = (each) => {
      said.set(
        each,
        this.sample(
          form,
          each,
          [...said.values()].map(({ value }) => value),
        ),
      );
      return said.get(each).value;
    };
    const situation = pickSituation(situations, this.rng);
    const context = contextOf(situation, form.task, question, drawValue, this.rng);
    if (!context) return undefined;
    const prompt =
      situation === "preference" ? this.expand("<preference>").replace("{name}", question.called[0]) : context.prompt;
    return { form, question, context: { ...context, prompt }, said };
  }

  /** Fills the gaps of a pattern. Undefined if the setting lacks what one of them needs. */
  fill(pattern, { form, question, context, said }) {
    const { rng } = this;
    const others = rng.shuffle(form.task.questions.filter(({ kind }) => kind !== question.kind && kind !== "yes-no"));
    const open = others.filter((each) => said.has(each) === said.has(question));
    const [rival] = rivalsOf(form, question);
    const owners = {
      a: question,
      b: question,
      c: question,
      old: question,
      bad: question,
      x: open[0],
      z: open.find(({ kind }) => kind !== open[0].kind),
      y: rival,
    };
    const taken = [...said.values()].map(({ value }) => value);
    const samples = new Map([["old", said.get(question)]]);
    const filled = new Map([["old", { ...said.get(question), of: question }]]);
    let text = "";
    for (const [at, piece] of pattern
      .replace(/ +/g, " ")
      .replace(/ ([,.?!])/g, "$1")
      .trim()
      .split(/[{}]/)
      .entries()) {
      const [gap, ...given] = piece.split(" ");
      const key = gap.toLowerCase();
      if (at % 2 === 0) text += piece;
      else if (gap === "name") text += rng.pick(question.called);
      else if (gap === "rival") text += rng.pick(rival.called);
      else if (gap === "task") text += rng.pick(form.task.examples.filter((each) => !hasValue(form, each)));
      else if (!(key in owners)) text += this.expand(`<${gap.replace("-of", "")}>`).trim();
      else {
        const of = owners[key];
        if (!of || (key === "old" && !said.has(question))) return undefined;
        if (!samples.has(key))
          samples.set(key, given.length > 0 ? { text: given.join(" "), value: "" } : this.sample(form, of, taken));
        const sample = samples.get(key);
        taken.push(sample.value);
        const [before, after = ""] = (gap === key ? "%" : this.expand(of.said)).split("%");
        const start = text.length + before.length;
        text += before + sample.text + after;
        filled.set(key, { start, end: start + sample.text.length, value: sample.value, of });
      }
    }
    const [first, second] = [filled.get("a"), filled.get("y")];
    const isTimed = first && second && (question.kind === "date" || question.kind === "time");
    const isInOrder =
      !isTimed ||
      first.value < second.value === form.task.questions.indexOf(question) < form.task.questions.indexOf(rival);
    return isInOrder && context ? { text, filled } : undefined;
  }

  /** A long aside with a value in the place of one of its words, which teaches more wordings than patterns can. */
  among() {
    for (;;) {
      const words = this.expand("<aside>").split(" ");
      const isContent = (word) =>
        this.forms[0].resources.tagger(this.forms[0].resources.language.tokenise(word))[0]?.tag === "CONTENT";
      const places = words.flatMap((word, at) => (isContent(word) ? [at] : []));
      if (places.length >= 3) return words.with(this.rng.pick(places), "{a}").join(" ");
    }
  }

  draw(section) {
    for (let tries = 0; tries < TRIES * 10; tries++) {
      const setting = this.setting(section.situations, (form, question) => suits(section, form, question));
      const pattern = setting && this.expand(this.rng.pick(section.patterns));
      const made = setting && this.fill(pattern === "{among}" ? this.among() : pattern, setting);
      if (!made) continue;
      const { form, question, context } = setting;
      const hypothesis = { text: restyled(made.text, this.rng), probability: 1 };
      return {
        resources: form.resources,
        hypothesis,
        context,
        label: labelOf(section, question, made.filled),
        domain: form.task.id,
        section: section.line,
      };
    }
    throw new Error(`No form suits the section ${section.line}`);
  }

  examples(share = 1) {
    return this.sections.flatMap((section) =>
      Array.from({ length: Math.ceil(section.count * share) }, () => this.draw(section)),
    );
  }
}
