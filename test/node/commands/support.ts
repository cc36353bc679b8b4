import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { cli, probdial, root, scratch } from "../../support.ts";

export const CAFE = readFileSync(join(root, "domains", "starter", "cafe.xml"), "utf8");

/** A module that notes in till.log each drink that is served. */
export const TILL = `
import { appendFileSync } from "node:fs";
export default {
  name: "till",
  triggers: ["a_m"],
  update(context) {
    if (context.best("a_m") === "Serve(cocoa)") throw new Error("out of cocoa");
    if (context.best("a_m")?.startsWith("Serve")) context.effect(context.best("a_m"));
  },
  perform: (payload: string): void => appendFileSync("till.log", payload + "\\n"),
};`;

/** A folder with the starter domain and `files`, in which commands run. */
export function cafe(files = {}) {
  const folder = scratch({ "cafe.xml": CAFE, ...files });
  return {
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    run: (line, input = "", env = {}) =>
      probdial(line.split(" "), { cwd: folder, input, env: { ...process.env, FORCE_COLOR: "0", ...env } }),
    /** Starts a command, and leaves its input open. */
    start(line) {
      const child = spawn(process.execPath, [cli, ...line.split(" ")], {
        cwd: folder,
        env: { ...process.env, FORCE_COLOR: "0" },
      });
      onTestFinished(() => void child.kill("SIGKILL"));
      let printed = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (printed += data));
      const until = (text) => vi.waitFor(() => expect(printed).toContain(text), { timeout: 60_000, interval: 10 });
      return { child, until, printed: () => printed, status: new Promise((resolve) => child.on("close", resolve)) };
    },
  };
}
