// Starts the workbench and a browser, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));

/** Debian's builds. PROBDIAL_BROWSER=firefox-esr picks the other one. */
export const browserName = process.env.PROBDIAL_BROWSER ?? "chromium";

/** Undefined if there is none on PATH. */
export const browserPath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, browserName))
  .find(existsSync);

export async function launchBrowser(options = {}) {
  const { chromium, firefox } = await import("playwright-core");
  // This channel drives a stock Firefox by WebDriver BiDi. Playwright 1.66 needs a command that ESR 153 does not have.
  if (browserName.startsWith("firefox"))
    return firefox.launch({ ...options, channel: "moz-firefox", executablePath: browserPath });
  return chromium.launch({ ...options, executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs `probdial workbench` on a free port, unless `args` name one. */
export function startWorkbench(args, cwd, env = process.env) {
  const child = spawn(process.execPath, [CLI, "workbench", "--port", "0", ...args], { cwd, env });
  const closed = new Promise((resolve) => child.on("close", resolve));
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const stop = async () => {
    child.kill();
    await closed;
  };
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (line) => resolve({ url: String(line).trim(), stop }));
    closed.then(() => reject(new Error(errors)));
  });
}

/** Waits until the page has no work left. */
export const idle = (page) => page.waitForSelector('body[aria-busy="false"]');

export async function say(page, line) {
  await page.getByLabel("Your turn").fill(line);
  await page.keyboard.press("Enter");
  await idle(page);
}
