// The English corpora of ../shared. Only their training parts are read.
import { jsonLines, logsOf, question, venueLogs } from "./corpora.mjs";
import { formOf } from "./forms.mjs";

/** Services that differ only in their number are one group. */
function services(language) {
  return jsonLines("real/services/train.jsonl").flatMap((service) => {
    const entries = (values) => Object.entries(values).map(([value, synonyms]) => ({ value, synonyms }));
    const lists = Object.fromEntries(Object.entries(service.lists).map(([name, values]) => [name, entries(values)]));
    const questions = service.questions.map(({ id, kind, ask, called }) => question(id, kind, ask, called));
    const form = formOf(language, { id: "service", questions, lists });
    return logsOf(
      "services",
      service.id.replace(/_\d+$/, ""),
      { ...form, hasAsks: true },
      "2019-03-01",
      service.dialogues,
    );
  });
}

function tables(language) {
  const questions = [
    question("date", "date", "Which day would you like?", "date"),
    question("time", "time", "What time?", "time"),
    question("people", "number", "For how many?", "people"),
    question("name", "name", "Under what name?", "name"),
  ];
  return logsOf(
    "tables",
    undefined,
    formOf(language, { id: "table", questions }),
    "2018-08-01",
    jsonLines("real/tables/train.jsonl"),
  );
}

const venues = (language) =>
  venueLogs(language, "venues", [], {
    food: ["What kind of food would you like?", "food", "cuisine"],
    area: ["Which part of town?", "area"],
    price: ["Which price range?", "price"],
  });

/** Its dates have no year, and its system's turns name the questions whose values they offer. */
function flights(language) {
  const dialogues = jsonLines("flights/train.jsonl");
  const valuesOf = (id) => [
    ...new Set(dialogues.flatMap(({ turns }) => turns.flatMap(({ informs }) => informs?.[id]?.slice(0, 1) ?? []))),
  ];
  const questions = [
    question("origin", "place", "Where are you leaving from?", "origin"),
    question("destination", "place", "Where are you flying to?", "destination"),
    question("departure_date", "date", "Which day do you leave?", "departure date"),
    question("return_date", "date", "Which day do you come back?", "return date"),
    question("passengers", "number", "How many passengers?", "passengers"),
    question("seating_class", "cabin", "Which class?", "class"),
    question("airline", "airline", "Which airline?", "airline"),
  ];
  const airline = valuesOf("airline").map((value) => ({ value, synonyms: [value.replace(/ Airlines$/, "")] }));
  const form = formOf(language, { id: "flight", questions, lists: { cabin: valuesOf("seating_class"), airline } });
  const dated = (values) => values.map((value) => value.replace(/^\d\d-\d\d$/, "2019-$&"));
  const withYears = (turn) => ({
    ...turn,
    informs:
      turn.informs && Object.fromEntries(Object.entries(turn.informs).map(([id, values]) => [id, dated(values)])),
  });
  return logsOf(
    "flights",
    "Flights",
    form,
    "2019-03-01",
    dialogues.map(({ turns }) => ({ turns: turns.map(withYears) })),
  );
}

/** Replies that stand alone, and requests for other tasks. Those of one intent are one group. */
function replies() {
  const rows = jsonLines("real/replies/train.jsonl").map((row, at) => ({
    ...row,
    group: String(row.is === "aside" ? Math.floor(at / 100) : at),
  }));
  const known = new Set(rows.map(({ text }) => text));
  const requests = jsonLines("real/topics/train.jsonl").flatMap(({ requests }) =>
    requests.filter(({ text, task }) => !task && !known.has(text)),
  );
  return [...rows, ...requests.map(({ text }, at) => ({ text, is: "aside", group: String(at) }))];
}

export function corpusOf(language) {
  return {
    logs: [services, tables, venues, flights].flatMap((read) => read(language)),
    replies: replies(),
    stances: { yes: ["yeah", "yep", "ok", "okay", "correct", "that's right"], no: ["nope", "wrong"] },
    credit: [
      "Trained on the Schema-Guided Dialogue data set (Rastogi et al., 2020, Google; CC BY-SA 4.0), RESTAURANTS-8K",
      "(Coope et al., 2020, PolyAI; CC BY 4.0), WOZ 2.0 (Wen et al., 2017; Mrkšić et al., 2017; Apache 2.0), CLINC150",
      "(Larson et al., 2019; CC BY 3.0), and on model-written examples. These weights are under CC BY-SA 4.0.",
    ].join(" "),
  };
}
