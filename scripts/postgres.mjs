// A PostgreSQL cluster for the tests and the benchmark: on loopback, in a temporary folder.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const installed = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];

/** The folder of the server's programs, if they are installed. */
export const postgresPath = [...process.env.PATH.split(delimiter), ...installed].find((folder) =>
  existsSync(join(folder, "initdb")),
);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function query(address, sql) {
  const client = new pg.Client(address);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "probdial-postgres-"));
  // PostgreSQL refuses to run as root.
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(postgresPath, program), ["-D", "data", ...args], { cwd: folder, ...user });
  await run("initdb", "--username=probdial", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const addressOf = (database) => `postgres://probdial@127.0.0.1:${port}/${database}`;
  let databases = 0;
  const cluster = {
    start: () => run("pg_ctl", "start", "--wait", "--log=log", "-o", settings),
    /** With no checkpoint, so that the next start recovers from the log. */
    crash: () => run("pg_ctl", "stop", "--mode=immediate"),
    pid: () => Number.parseInt(readFileSync(join(folder, "data", "postmaster.pid"), "utf8"), 10),
    /** Gives its address. */
    async newDatabase() {
      const name = `store${++databases}`;
      await query(addressOf("postgres"), `CREATE DATABASE ${name}`);
      return addressOf(name);
    },
    remove: () => cluster.crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
  await cluster.start();
  return cluster;
}
