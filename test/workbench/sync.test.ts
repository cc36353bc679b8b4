import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DomainFiles } from "../../src/node/workbench/domain-files.ts";
import { Sync } from "../../src/workbench/model/sync.ts";
import { standingOf } from "../../src/workbench/model/workspace.ts";
import { scratch } from "../support.ts";
import { ECHO, loaded, settled } from "./support.ts";

const MAIN = '<domain>\n<import href="echo.xml"/>\n</domain>\n';
const EDITED = ECHO.replace("You said", "Héllo");

/** The page's model on files, with no server between them. */
async function editing(given = {}) {
  const folder = scratch({ "domain.xml": MAIN, "echo.xml": ECHO, ...given });
  const path = (name) => join(folder, name);
  const [files, bench] = [await DomainFiles.open(path("domain.xml")), await loaded(path("domain.xml"))];
  const sync = new Sync(bench, { changes: () => files.list(), save: async (edit) => files.save(edit) });
  const { workspace } = bench;
  const save = async () => {
    await sync.save();
    await settled(bench);
    return bench.focus.notice.map(({ message }) => message).join("\n");
  };
  const standing = (name) => standingOf(workspace.drafts.get(name));
  return { bench, workspace, sync, save, standing, path, read: (name) => readFileSync(path(name), "utf8") };
}

test("no conflict marker is saved, whichever is left", async () => {
  const { workspace, save, path, read } = await editing();
  const theirs = ECHO.replace("You said", "I heard");
  workspace.edit("echo.xml", EDITED);
  writeFileSync(path("echo.xml"), theirs);
  await save();
  for (const marker of [/<{7}.*\n/, /={7}\n/, />{7}.*\n/]) {
    expect([await save(), read("echo.xml")]).toEqual([expect.stringContaining("conflict markers"), theirs]);
    workspace.edit("echo.xml", workspace.source("echo.xml").text.replace(marker, ""));
  }
  expect([await save(), read("echo.xml")]).toEqual(["", expect.stringMatching(/Héllo.*\n.*I heard/)]);
});

test("a save keeps mixed line ends", async () => {
  const mixed = (text) => text.replace("<domain>\n", "<domain>\r\n").replace("</rule>\n", "</rule>\r\n");
  const { workspace, save, read } = await editing({ "echo.xml": mixed(ECHO) });
  workspace.edit("echo.xml", EDITED);
  await save();
  expect(read("echo.xml")).toBe(mixed(EDITED));
});

test("a file that fails does not keep the next from being saved", async () => {
  const ascii = `<?xml version="1.0" encoding="US-ASCII"?>\n${MAIN}`;
  const { workspace, save, read, standing } = await editing({ "domain.xml": ascii });
  workspace.edit("domain.xml", `${ascii}<!-- é -->`);
  workspace.edit("echo.xml", EDITED);
  expect(await save()).toContain('has no "é"');
  expect([read("domain.xml"), standing("domain.xml"), read("echo.xml")]).toEqual([ascii, "edited", EDITED]);
});

test.each([ECHO, EDITED])("a renamed file is not called saved, and comes back only on request", async (text) => {
  const { workspace, sync, save, standing, path, read } = await editing();
  workspace.edit("echo.xml", text);
  renameSync(path("echo.xml"), path("other.xml"));
  await save();
  expect(await save()).toBe(text === EDITED ? "echo.xml was renamed or deleted on disk." : "");
  expect([standing("echo.xml"), existsSync(path("echo.xml"))]).toEqual(["missing", false]);
  await sync.create("echo.xml");
  expect([standing("echo.xml"), read("echo.xml")]).toEqual(["saved", text]);
});

test("a file that changes its encoding on disk is merged if it can be read, and else says why it is not saved", async () => {
  const { workspace, sync, save, path, read } = await editing();
  workspace.edit("echo.xml", EDITED);
  writeFileSync(path("echo.xml"), Buffer.from(`<!-- é -->\n${ECHO}`, "latin1"));
  await save();
  expect(await save()).toContain("is not valid UTF-8");
  await sync.create("echo.xml");
  expect(read("echo.xml")).toBe(EDITED);

  workspace.edit("echo.xml", ECHO);
  writeFileSync(path("echo.xml"), Buffer.from(`\uFEFF<!-- é -->\n${EDITED}`, "utf16le"));
  await save();
  expect([await save(), readFileSync(path("echo.xml"), "utf16le")]).toEqual(["", `\uFEFF<!-- é -->\n${ECHO}`]);
});

test("the file of a new import can be created, inside the domain's folder", async () => {
  const { bench, workspace, sync, save, standing, read } = await editing();
  const importing = (...hrefs) => `<domain>${hrefs.map((href) => `<import href="${href}"/>`).join("")}</domain>`;
  workspace.edit("domain.xml", importing("slip.xml", "../outside.xml", "notes.txt"));
  await save();
  expect([...workspace.drafts.keys()]).toEqual(["domain.xml", "echo.xml", "slip.xml"]);
  workspace.edit("domain.xml", importing("parts/more.xml"));
  await save();
  expect([workspace.drafts.has("slip.xml"), standing("parts/more.xml")]).toEqual([false, "new"]);
  expect(bench.diagnostics).toMatchObject([{ code: "missing-import" }]);
  await sync.create("parts/more.xml");
  await settled(bench);
  expect([read("parts/more.xml"), bench.diagnostics]).toEqual(["<domain>\n</domain>\n", []]);
});
