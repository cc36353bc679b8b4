// Follows the README and the tutorial as a reader would, block by block.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { matchesWildcard } from "../src/base/wildcard.ts";
import { cli, probdial, root, scratch } from "./support.ts";

const argumentsOf = (command) => command.trim().split("probdial ")[1].split(" ");

/** `…` stands for any output. */
function expectShown(shown, output) {
  if (!matchesWildcard(shown.replace(/\n?…\n?/g, "*"), output.trimEnd())) expect(output).toBe(shown);
}

/** In a chat, the `U:` lines are typed. */
function run([command, ...lines], cwd) {
  const isTyped = (line) => line.startsWith("U: ");
  const input = lines.filter(isTyped).map((line) => `${line.slice(3)}\n`);
  const shown = lines.filter((line) => !isTyped(line)).join("\n");
  const { stdout, stderr, status } = probdial(argumentsOf(command), { cwd, input: input.join("") });
  expectShown(shown, stdout);
  expect(stderr).not.toMatch(/error|warning/);
  expect(status).toBe(shown.includes("FAIL") ? 1 : 0);
}

/** Starts the server on a free port, for the one request of a `curl` line. */
async function request([curl, shown], serve, cwd) {
  const [, method, path, body] = /^\$ curl -X (\w+) 127\.0\.0\.1:8080(\S+) -d '(.*)'$/.exec(curl);
  const options = { cwd, stdio: ["ignore", "pipe", "inherit"] };
  const server = spawn(process.execPath, [cli, ...argumentsOf(serve), "--port", "0"], options);
  const exited = once(server, "exit");
  try {
    const [ready] = await once(createInterface({ input: server.stdout }), "line");
    const response = await fetch(new URL(path, /http:\/\/[\d.:]+/.exec(ready)[0]), { method, body });
    expectShown(shown, await response.text());
  } finally {
    server.kill();
    await exited;
  }
}

const FILE_ACTIONS = {
  file: writeFileSync,
  append: appendFileSync,
  in: (path, block) => expect(readFileSync(path, "utf8").replace(/\s+/g, " ")).toContain(block.replace(/\s+/g, " ")),
  patch(path, block) {
    const [before, after] = block.split("\n").map((line) => line.slice(2));
    expect(readFileSync(path, "utf8")).toContain(before);
    writeFileSync(path, readFileSync(path, "utf8").replace(before, after));
  },
};

test.each([
  ["README.md", 2],
  ["docs/tutorial.md", 8],
])("the commands of %s print what it shows", async (page, sessions) => {
  const folder = scratch();
  cpSync(join(root, "domains", "clinic", "clinic.xml"), join(folder, "domains", "clinic", "clinic.xml"));
  cpSync(join(root, "domains", "clinic", "patients.csv"), join(folder, "domains", "clinic", "patients.csv"));
  const text = readFileSync(join(root, page), "utf8").replaceAll("\r\n", "\n");
  const blocks = [...text.matchAll(/^```(\w+)(?: (\w+)=(\S+))?\n(.*?)^```/gms)];
  expect(blocks.filter(([, language]) => language === "console")).toHaveLength(sessions);
  for (const [, language, action, name, block] of blocks) {
    const lines = block.trimEnd().split("\n");
    if (action) FILE_ACTIONS[action](join(folder, name), block);
    else if (block.startsWith("$ curl")) await request(lines, /^probdial serve .*/m.exec(text)[0], folder);
    else if (language === "console") run(lines, folder);
  }
});
