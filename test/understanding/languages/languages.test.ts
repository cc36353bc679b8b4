import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { hostOf } from "../../../src/api/host.ts";
import { loadDomain } from "../../../src/api/load.ts";
import { checkDomain } from "../../../src/authoring/check/index.ts";
import { loadLanguage } from "../../../src/understanding/languages/index.ts";
import { chat, TABLES } from "../../domains/support.ts";
import { root } from "../../support.ts";
import { best } from "../kinds/support.ts";

const manual = readFileSync(join(root, "docs", "understanding.md"), "utf8").replaceAll("\r\n", "\n");
const page = manual.slice(manual.indexOf("## Languages"));
const block = (language) => new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "m").exec(page)[1];
const FRENCH = block("xml");

describe("a language that probdial does not have", () => {
  test("finishes a task with lists, numerals and the author's yes and no", async () => {
    const { said } = await chat(loadDomain(FRENCH), ["une pizza reine", "3", "non", "2", "oui"]);
    expect(said.slice(0, 3)).toEqual(["Quelle pizza ?", "Combien ?", "3 reine. C'est bien ça ?"]);
    expect(said.slice(-2)).toEqual(["2 reine. C'est bien ça ?", "C'est commandé."]);
  });

  test("understands no English, and says none", async () => {
    const turns = ["xyzzy", "reine", "three", "help", "3", "sure, go ahead", "that's right", "start over"];
    const { said } = await chat(loadDomain(FRENCH), turns);
    const allowed = /Quelle pizza \?|Combien \?|3 reine\. C'est bien ça \?|Je n'ai pas compris\.|(?:3|reine)\?/g;
    expect(said.map((line) => line.replace(allowed, "").trim())).toEqual(said.map(() => ""));
    expect(said).not.toContain("");
  });

  test("reads back a yes with a sign", async () => {
    const xml = FRENCH.replace(
      "<confirm>",
      '<question id="livraison" kind="yes-no"><ask>Livraison ?</ask></question>$&',
    );
    expect((await chat(loadDomain(xml), ["reine", "3", "oui"])).said.at(-1)).toBe("✓. 3 reine. C'est bien ça ?");
  });

  test.each(["date", "time", "money", "name", "place", "birthdate", "phone"])("has no kind %s", async (kind) => {
    await expect(loadDomain(FRENCH.replace('"number"', `"${kind}"`))).rejects.toThrow(
      `no kind "${kind}" in the language fr`,
    );
  });

  test.each([
    ["fr", "2,5 kg", "2.5"],
    ["fr", "1 200", "1200"],
    ["fr", "-3 ou 4", "-3, 4"],
    ["fr", "à 19:30 le 3/4", "none"],
    ["ja", "３人です", "3"],
    ["ja", "1,200.5", "1200.5"],
    ["ar", "٤٢", "42"],
    ["qaa", "1,200", "vague"],
  ])("%s reads the numerals of %s", async (tag, text, value) => {
    expect(best((await loadLanguage(tag)).kinds.get("number"), text)).toBe(value);
  });

  test("reads digits", async () => {
    const digits = (await loadLanguage("fr")).kinds.get("digits");
    expect(best(digits, "c'est le 00 42", { question: { attributes: { length: "4" } }, isExpected: true })).toBe(
      "0042",
    );
  });

  test("is checked for the wordings that it lacks", async () => {
    const messages = async (xml) => (await checkDomain(xml)).diagnostics.map(({ message }) => message).join("\n");
    expect(await messages(FRENCH)).toMatch(/^The language fr has no words for: check, .*missed-1/);
    expect(await messages(FRENCH)).not.toMatch(/missed-0|again-name|wants/);
    expect(await messages(FRENCH.replace(/<kind.yes-no>.*/, ""))).toContain("nothing can be confirmed");
    for (const tag of ["en", "de"]) expect(await messages(FRENCH.replace('"fr"', `"${tag}"`))).toBe("");
  });
});

describe("a host's language", () => {
  const languages = new Function(block("js").replace("export const languages =", "return"))();

  test("brings its words and wordings", async () => {
    const domain = loadDomain(
      FRENCH.replace('"fr"', '"fr-BE"').replace(/<kind.yes-no>.*/, ""),
      hostOf({ languages }, "fr.mjs"),
    );
    const { said } = await chat(domain, ["pas de calzone", "des reines", "un instant", "2", "ouais"]);
    expect(said.slice(1)).toEqual([
      "Quelle pizza ?",
      "Combien ?",
      "Prenez votre temps.",
      "2 reine. C'est bien ça ?",
      "C'est commandé.",
    ]);
  });

  test("is refused for a member that is misspelt or of the wrong shape", async () => {
    await expect(loadDomain(FRENCH, { languages: { fr: { wording: {} } } })).rejects.toThrow('Did you mean "wordings"');
    await expect(loadDomain(FRENCH, { languages: { fr: { kinds: {} } } })).rejects.toThrow("must be a Map");
  });
});

test("an English domain loads nothing German, and a German one does", async () => {
  vi.resetModules();
  const loaded = [];
  for (const path of [
    "understanding/languages/de/index.ts",
    "generated/german-words.ts",
    "generated/readings-de.js",
    "generated/german-nsu-model.js",
  ]) {
    vi.doMock(join(root, "src", path), (original) => loaded.push(path) && original());
  }
  const { loadDomainFile } = await import("../../../src/node/load.ts");
  await chat(loadDomainFile(TABLES), ["Friday at eight for two"]);
  expect(loaded).toEqual([]);
  await chat(loadDomainFile(TABLES.replace(".xml", "-de.xml")), ["Freitag um acht für zwei"]);
  expect(loaded).toHaveLength(4);
});

test("no file outside a language's folder has German in its code, or imports from that folder", () => {
  const outside = ["src", "domains/library"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`.replaceAll("\\", "/")),
    )
    .filter(
      (file) =>
        /\.(?:ts|xml)$/.test(file) && !/^src\/(?:generated|understanding\/languages\/(?:de\/|index))/.test(file),
    );
  const GERMAN = /languages\/de\/|\.\/de\/|\b(?:nein|nicht|bitte|danke|Uhr|Montag)\b/;
  expect(outside.filter((file) => GERMAN.test(readFileSync(join(root, file), "utf8")))).toEqual([]);
});
