// One process at a time owns an embedded store, and shows it by listening on a socket in the store's folder.
// Node has no file locks. Unlike a file with a process id, a socket stops answering the moment that its process dies.
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SOCKET = /^owner-\w+\.sock$/;
const IS_WINDOWS = process.platform === "win32";

/** Windows keeps its pipes outside the file system, and lets only one process have a name. */
const pipeOf = (folder: string) =>
  `\\\\.\\pipe\\probdial-${createHash("sha256").update(realpathSync.native(folder)).digest("hex")}`;

/** A socket's path may have only about 100 bytes, so `work` gets a short one to the folder. */
async function byShortPath<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  const temporary = mkdtempSync(join(tmpdir(), "probdial"));
  try {
    symlinkSync(realpathSync(folder), join(temporary, "s"));
    return await work(join(temporary, "s"));
  } finally {
    rmSync(temporary, { recursive: true });
  }
}

async function isAlive(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (cause) {
    return !["ECONNREFUSED", "ENOENT"].includes((cause as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}

/** The socket of another process that is alive. Those of the dead are removed. */
async function otherOwner(folder: string, own?: string): Promise<string | undefined> {
  for (const name of readdirSync(folder).filter((each) => SOCKET.test(each) && each !== own)) {
    if (await isAlive(join(folder, name))) return join(folder, name);
    rmSync(join(folder, name), { force: true });
  }
  return undefined;
}

/** Gives the function that ends the ownership, or undefined if another process has it. */
export async function own(folder: string, answer: RequestListener): Promise<(() => void) | undefined> {
  const name = `owner-${randomBytes(6).toString("hex")}.sock`;
  const server = createServer(answer).unref();
  const listen = (path: string) => once(server.listen({ path, exclusive: true }), "listening");
  const release = () => {
    server.close().closeAllConnections();
    rmSync(join(folder, name), { force: true });
  };
  // Each listens before it looks for others, so of two that start together at least one sees the other.
  const isAlone = IS_WINDOWS
    ? !(await isAlive(pipeOf(folder))) && (await listen(pipeOf(folder)))
    : await byShortPath(folder, async (path) => (await listen(join(path, name))) && !(await otherOwner(path, name)));
  if (isAlone) return release;
  release();
  return undefined;
}

/** Runs `work` with the socket of the folder's owner, or with undefined if it has none. */
export async function withOwner<T>(folder: string, work: (socket: string | undefined) => Promise<T>): Promise<T> {
  if (IS_WINDOWS) return work((await isAlive(pipeOf(folder))) ? pipeOf(folder) : undefined);
  return byShortPath(folder, async (path) => work(await otherOwner(path)));
}
