import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { acmeSeed, startServer } from "../server.ts";
import { nameOf } from "./writes.ts";

const names = /w\d{6}x/g;

/**
 * A kill leaves the page cache intact, so it cannot show a missing sync. Here each write carries a name of its own,
 * which the system calls must show going into the log, then the log being synced, and only then in a 2xx.
 */
export async function traceSyncs(folder: string, writes: number): Promise<string> {
  const trace = join(folder, "trace");
  // SQLite and the sockets are both on the main thread. With -D the server is still the child that gets our signal.
  const strace = [
    "strace",
    "-D",
    "-y",
    "-s",
    "65536",
    "-e",
    "trace=pwrite64,fsync,fdatasync,write,writev",
    "-o",
    trace,
  ];
  const server = await startServer(["--data", join(folder, "traced"), "--seed", acmeSeed, "--limits", "off"], strace);
  let serial = 0;
  async function writer(): Promise<void> {
    while (serial < writes) {
      const name = nameOf(serial++);
      const path = serial % 2 ? "/orgs/acme/teams" : "/orgs/acme/repos";
      assert.equal((await server.send(`POST ${path}`, { name })).status, 201);
    }
  }
  await Promise.all(Array.from({ length: 8 }, writer));
  await server.stop();

  const written = new Set<string>();
  const synced = new Set<string>();
  const answered = new Set<string>();
  let syncs = 0;
  for (const line of readFileSync(trace, "latin1").split("\n")) {
    if (/^pwrite64\(\d+<[^>]*-wal>/.test(line)) {
      for (const name of line.match(names) ?? []) if (!synced.has(name)) written.add(name);
    } else if (/^f(data)?sync\(\d+<[^>]*-wal>\) += 0/.test(line)) {
      if (written.size > 0) syncs++;
      for (const name of written) synced.add(name);
      written.clear();
    } else if (/^writev?\(\d+<(socket|TCP):.*"HTTP\/1\.1 2/.test(line)) {
      const [name = "A write without a name"] = line.match(names) ?? [];
      assert(synced.has(name), `${name} was acknowledged before the log that holds it was synced.`);
      answered.add(name);
    }
  }
  assert.equal(answered.size, writes, "The trace lacks some of the answers.");
  return `${writes} answers of 201, each sent after its row was logged and synced; they shared ${syncs} syncs`;
}
