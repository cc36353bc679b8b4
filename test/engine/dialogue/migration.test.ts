import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import { always, domain, initially, joint, marginal, on, sets } from "../../language/support.ts";
import { root } from "../../support.ts";
import { refusal } from "./support.ts";

const fixture = (name) => readFileSync(join(root, "test/fixtures", name), "utf8");
const migrating = (parts, migrate) =>
  loadDomain(domain(parts), { modules: [{ name: "upgrade", triggers: ["never"], updates: [], update() {}, migrate }] });

test.each(Object.entries(JSON.parse(fixture("bookings-v1/turns.json"))))("%s opens whole", async (name, { slots }) => {
  const loaded = await loadDomain(domain([]));
  const first = await loaded.restore(fixture(`bookings-v1/${name}.json`));
  const second = await loaded.restore(first.snapshot());
  expect(Object.fromEntries(Object.keys(slots).map((slot) => [slot, marginal(second, slot)]))).toEqual(slots);
  expect(second.names(true)).toEqual(first.names(true));
});

test("a module moves old variables to new ones, with their doubts and links, once and silently", async () => {
  const versions = [];
  const loaded = await migrating(
    [initially({ agenda: "new" }), on("guests", always(sets("u_m", "Hm.")))],
    (context) => {
      versions.push(context.version);
      context.drop("slot(party)");
      context.drop("agenda");
      context.setGiven("guests", ["slot(party)"], ([party]) => [[party, 1]]);
    },
  );
  const opened = await loaded.restore(fixture("bookings-v1/table-doubt.json"));
  const dialogue = await loaded.restore(opened.snapshot());
  expect(joint(dialogue, "u_u", "guests")).toEqual({ "Four.,4": 0.55, "Five.,5": 0.45 });
  expect(["slot(party)", "agenda"].map((name) => dialogue.best(name))).toEqual([undefined, "new"]);
  expect([versions, opened.last.said, dialogue.best("u_m")]).toEqual([[1], [], "Is it a special occasion?"]);
});

test("the state before an utterance in progress is migrated too", async () => {
  const loaded = await migrating([], (context) => context.set("moved", true));
  const dialogue = await loaded.restore(fixture("snapshot-v1.json"));
  await dialogue.send({ user: "revised" });
  expect(dialogue.best("moved")).toBe("true");
});

test("a migration that fails refuses the snapshot", async () => {
  const loaded = await migrating([], () => Promise.reject(new Error("too old")));
  expect((await refusal(loaded.restore(fixture("snapshot-v1.json")))).message).toMatch(/"upgrade" failed: too old/);
});

test("version 1 keeps a value that may be the host's, and follows edits to those that were still as declared", async () => {
  const declaring = (floors, heights) => loadDomain(domain(initially({ floors, heights })));
  const opened = await (await declaring("[first, second, third]", "[1,2]")).restore(fixture("snapshot-v1.json"));
  const later = await (await declaring("[ground]", "[3,4]")).restore(opened.snapshot());
  expect([later.best("floors"), later.best("heights")]).toEqual(["[ground]", "[0,3.5,7]"]);
});
