// act starts each step in a session of its own, and a step may leave a daemon behind. So a job's processes are known
// by a variable that they inherit, and never by an id, which another process can have by now.

import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const jobVariable = "FORGELINE_JOB";

interface Process {
  pid: number;
  parent: number;
  /** The session on Linux, and the process group elsewhere. */
  group: number;
  isMarked: boolean;
}

async function listFromProc(mark: string): Promise<Process[]> {
  const processes: Process[] = [];
  for (const pid of (await readdir("/proc")).filter((name) => /^\d+$/.test(name))) {
    const read = (file: string): Promise<string> => readFile(`/proc/${pid}/${file}`, "latin1").catch(() => "");
    const [stat, environment] = await Promise.all([read("stat"), read("environ")]);
    const [state, parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!session || state === "Z") continue;
    const isMarked = environment.split("\0").includes(mark);
    processes.push({ pid: Number(pid), parent: Number(parent), group: Number(session), isMarked });
  }
  return processes;
}

async function listFromPs(mark: string): Promise<Process[]> {
  const args = ["-axEww", "-o", "pid=,ppid=,pgid=,command="];
  const { stdout } = await promisify(execFile)("/bin/ps", args, { maxBuffer: 2 ** 28 });
  return stdout.split("\n").map((line) => {
    const [pid, parent, group, ...words] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isMarked: words.includes(mark) };
  });
}

/** The marked ones, and those that cleared their variables but share a session with one or descend from one. */
async function processesOf(id: string): Promise<number[]> {
  const all = await (process.platform === "linux" ? listFromProc : listFromPs)(`${jobVariable}=${id}`);
  const ownGroup = all.find(({ pid }) => pid === process.pid)?.group;
  const others = all.filter(({ group }) => group !== ownGroup);
  const found = new Set(others.filter(({ isMarked }) => isMarked));
  // A set's iterator also visits what is added on the way.
  for (const { pid, group } of found) {
    for (const other of others) if (other.parent === pid || other.group === group) found.add(other);
  }
  return [...found].map(({ pid }) => pid);
}

/** Ends every process of a job. It looks again, since one may have started another meanwhile. */
export async function endProcesses(id: string): Promise<void> {
  for (let round = 0; round < 50; round++) {
    const pids = await processesOf(id);
    if (pids.length === 0) return;
    for (const pid of pids) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has ended, or now belongs to another user.
      }
    }
    await sleep(10);
  }
}
