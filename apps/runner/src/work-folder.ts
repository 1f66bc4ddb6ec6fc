// Each runner has a folder with one folder for each job, and beside it a socket on which it listens. The system closes
// the socket however the runner ends, so a folder whose socket does not answer is a leftover. A file beside
// them has the hash of the runner's token, by which the next one tells the server who has died.

import { execFile } from "node:child_process";
import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { lstat, mkdir, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { removeContainers } from "./act/containers.ts";
import { messageOf, RunnerError } from "./errors.ts";
import { endProcesses } from "./processes.ts";

export interface JobFolder {
  /** Random. The job's processes and containers are marked with it. */
  id: string;
  path: string;
}

export interface WorkFolder {
  path: string;
  /** The hashes of the tokens of runners that were killed. */
  predecessors: string[];
  /** Call it once the server has been told of them, as a start that fails must leave that to the next. */
  registered(token: string): Promise<void>;
  addJob(inContainer: boolean): Promise<JobFolder>;
  /** Ends the job's processes and containers, and removes its files. */
  removeJob(job: JobFolder): Promise<void>;
  close(): Promise<void>;
}

type Log = (line: string) => void;

const runnerName = /^runner-[0-9a-f]{8}$/;
const jobName = /^(machine|container)-[0-9a-f]{16}$/;
const longestSocketPath = 103;

async function remove(path: string): Promise<void> {
  const attempt = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 2 });
  // Some tools, such as Go, make their folders read-only.
  await attempt().catch(() => promisify(execFile)("chmod", ["-R", "u+rwx", path]).then(attempt, attempt));
}

async function removeJob({ id, path }: JobFolder, log: Log): Promise<void> {
  await endProcesses(id);
  if (id.startsWith("container")) {
    await removeContainers(id).catch((error) => log(`Could not look for containers of ${id}: ${messageOf(error)}`));
  }
  await remove(path).catch((error) => log(`Could not remove ${path}: ${messageOf(error)}`));
}

function isAbandoned(folder: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(`${folder}.sock`, () => {
      socket.destroy();
      resolve(false);
    });
    socket.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code === "ECONNREFUSED" || code === "ENOENT"));
  });
}

async function removeRunner(folder: string, log: Log): Promise<void> {
  // Another runner that starts may be removing it too.
  const jobs = (await readdir(folder).catch(() => [])).filter((name) => jobName.test(name));
  for (const id of jobs) await removeJob({ id, path: join(folder, id) }, log);
  await remove(folder).catch((error) => log(`Could not remove ${folder}: ${messageOf(error)}`));
  await rm(`${folder}.sock`, { force: true });
}

const maxPredecessors = 100;

/** By the file that holds it, the token's hash of each runner that was killed. */
async function findPredecessors(root: string): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (const name of await readdir(root)) {
    const [, runner = ""] = /^(.+)\.id$/.exec(name) ?? [];
    if (!runnerName.test(runner) || !(await isAbandoned(join(root, runner)))) continue;
    const text = await readFile(join(root, name), "utf8").catch(() => "");
    if (/^[0-9a-f]{64}$/.test(text) && found.size < maxPredecessors) found.set(join(root, name), text);
  }
  return found;
}

/** The default has a name that others can guess, in a folder where they can write. */
async function privateRoot(given: string | undefined): Promise<string> {
  const path = given ?? join(tmpdir(), `forgeline-runner-${process.getuid?.()}`);
  await mkdir(path, { recursive: true, mode: 0o700 }).catch((error) => {
    throw new RunnerError(`The work folder cannot be made: ${messageOf(error)}`);
  });
  const root = await realpath(path);
  const { uid, mode } = await lstat(given ? root : path);
  if (uid === process.getuid?.() && (mode & 0o022) === 0) return root;
  throw new RunnerError(`${path} must belong to you, and nobody else may write to it. Choose another with --work-dir.`);
}

/** First clears away what runners that were killed have left. */
export async function openWorkFolder(given: string | undefined, log: Log): Promise<WorkFolder> {
  const root = await privateRoot(given);
  for (const name of (await readdir(root)).filter((each) => runnerName.test(each))) {
    if (await isAbandoned(join(root, name))) await removeRunner(join(root, name), log);
  }
  const predecessors = await findPredecessors(root);
  const path = join(root, `runner-${randomBytes(4).toString("hex")}`);
  if (Buffer.byteLength(`${path}.sock`) > longestSocketPath) {
    throw new RunnerError(`The path ${root} is too long to hold a socket. Choose a shorter one with --work-dir.`);
  }
  const sign = createServer((socket) => socket.destroy()).listen(`${path}.sock`);
  await once(sign, "listening");
  await mkdir(path, { mode: 0o700 });
  return {
    path,
    predecessors: [...predecessors.values()],
    async registered(token) {
      await writeFile(`${path}.id`, hash("sha256", token), { mode: 0o600 });
      for (const file of predecessors.keys()) await rm(file, { force: true });
    },
    async addJob(inContainer) {
      const id = `${inContainer ? "container" : "machine"}-${randomBytes(8).toString("hex")}`;
      await mkdir(join(path, id), { recursive: true, mode: 0o700 });
      return { id, path: join(path, id) };
    },
    removeJob: (job) => removeJob(job, log),
    async close() {
      await rm(`${path}.id`, { force: true });
      await removeRunner(path, log);
      sign.close();
    },
  };
}
