import { describe, expect, test } from "vitest";
import { listKind } from "../../../src/understanding/kinds/list-kind.ts";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";
import { cases, list, situation } from "./support.ts";

const read = (kind, text) =>
  kind
    .find(text, situation)
    .map(({ value, form }) => `${value} ${form}`)
    .join(", ") || "none";

describe("a list", () => {
  const kind = list(
    ..."mushroom;olives;ham;cheap;moderate;north;centre;north american;steakhouse;gastro pub;Crème brûlée;McDonald's;fish & chips;checking;news;Giants;2;no problem;Portland OR".split(
      ";",
    ),
    { value: "terrace", synonyms: ["outside", "in the garden"] },
  );

  test.each(
    cases(`
    ham, in the, um, garden => ham listed, terrace listed
    creme brulee => Crème brûlée listed
    North-American => north american listed
    mcdonalds or McDonald's => McDonald's listed, McDonald's listed
    Portland, OR => Portland OR listed
    mushrooms and an olive => mushroom inflected, olives inflected
    the cheapest, or moderately priced => cheap inflected, moderate inflected
    northern, near the center => north inflected, centre inflected
    a steak house or gastropub => steakhouse inflected, gastro pub listed
    fish and chips for two => fish & chips inflected, 2 inflected
    mushrom or musrhoom => mushroom misspelt, mushroom misspelt
    north amercan => north american misspelt
    jam, hem or hamm => none
    cheat, worth or a hammer => none
    check a new giant => none
    no, problem solved => none`),
  )("reads %s", (text, found) => expect(read(kind, text)).toBe(found));

  test("is less sure of another form, and still less of a slip", () => {
    const [exact, inflected, misspelt] = ["mushroom", "mushrooms", "mushrom"].map(
      (text) => kind.find(text, situation)[0].probability,
    );
    expect([exact, exact > inflected, inflected > misspelt]).toEqual([1, true, true]);
  });

  test("gives the offsets of what was written, and its values in order", () => {
    expect(kind.find("Go  OUTSIDE!", situation)).toMatchObject([{ start: 4, end: 11 }]);
    expect(list("b", "a", "b").values).toEqual(["b", "a"]);
  });
});

test("a synonym of two values is shared, but a value's own name is not", () => {
  const kind = list({ value: "tea", synonyms: ["hot drink", "coffee"] }, { value: "coffee", synonyms: ["hot drink"] });
  expect(kind.find("a hot drink", situation).map(({ probability }) => probability)).toEqual([0.5, 0.5]);
  expect(read(kind, "coffee")).toBe("coffee listed");
});

test("a listed word is never taken for a slip in another", () => {
  expect(read(list("metformin", "metforman"), "metforman")).toBe("metforman listed");
});

test("a language that is not known has lists, and nothing of English", async () => {
  const language = await loadLanguage("ja");
  const kind = listKind(["寿司", "Чай", "olive"], language);
  expect(read(kind, "寿司をください, чай, olives")).toBe("寿司 listed, Чай listed");
  expect(language.kinds.has("date")).toBe(false);
});
