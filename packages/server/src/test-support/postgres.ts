import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./ports.ts";

export interface Postgres {
  /** Of an empty database. */
  url: string;
  /** The URL of another. */
  createDatabase(): Promise<string>;
  /** Ends the server as a crash would, and starts it again once `meanwhile` is done. */
  restart(meanwhile?: () => Promise<unknown>): Promise<void>;
  /** Of the process that starts all its others. */
  pid(): number;
  stop(): Promise<void>;
}

/** The folder of its programs, which Debian keeps off the PATH. */
export function findPostgres(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, "bin")) : [];
  return [...(process.env.PATH ?? "").split(delimiter), ...versions].find((one) => existsSync(join(one, "pg_ctl")));
}

export async function createDatabase(serverUrl: string, template = "template0"): Promise<string> {
  const name = `forgeline_${randomBytes(6).toString("hex")}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name} template ${template}`).finally(() => client.end());
  return new URL(name, serverUrl).href;
}

const nobody = 65_534;

/** A throw-away server on loopback. `settings` are lines of its configuration, without spaces. */
export async function startPostgres(settings: string[] = []): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL is not installed: pg_ctl was not found.");
  const folder = mkdtempSync(join(tmpdir(), "forgeline-postgres-"));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : undefined;
  if (user) chownSync(folder, nobody, nobody);
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), ["-D", join(folder, "data"), ...args], { cwd: folder, ...user });
  const port = await freePort();
  const lines = [`port=${port}`, "listen_addresses=127.0.0.1", `unix_socket_directories=${folder}`, ...settings];
  const start = (): Promise<unknown> =>
    run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", lines.map((line) => `-c ${line}`).join(" "), "start");
  const crash = (): Promise<unknown> => run("pg_ctl", "-w", "-m", "immediate", "stop");

  await run("initdb", "--username=forgeline", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await start();
  const url = `postgres://forgeline@127.0.0.1:${port}/postgres`;
  return {
    url,
    createDatabase: () => createDatabase(url),
    async restart(meanwhile) {
      await crash();
      await meanwhile?.();
      await start();
    },
    pid: () => Number.parseInt(readFileSync(join(folder, "data", "postmaster.pid"), "utf8"), 10),
    stop: () => crash().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
