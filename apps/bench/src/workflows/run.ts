import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { cli } from "../contenders/forgeline.ts";
import { git } from "../git/client.ts";
import { gitServers, send } from "../git/servers.ts";
import { untilQuiet } from "../processes.ts";
import { type Summary, summarizeEach } from "../results.ts";

/** Milliseconds from the start of a command to the job's first step. */
export type FirstStepResults = Record<"forgeline" | "act" | "more", Summary>;

const workflowPath = ".github/workflows/ci.yml";
const label = "bench";
const patienceMilliseconds = 60_000;

/** The step itself notes the time, so neither side is measured by what it reports. */
const workflowOf = (stampFile: string): string =>
  JSON.stringify({
    on: "push",
    jobs: { first: { "runs-on": label, env: { STAMP: stampFile }, steps: [{ run: 'date +%s%3N > "$STAMP"' }] } },
  });

async function until<Found>(what: string, look: () => Promise<Found | undefined | false>): Promise<Found> {
  for (const end = Date.now() + patienceMilliseconds; Date.now() < end; await sleep(200)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

function startRunner(url: string, token: string, home: string): { pid: number; stop(): Promise<void> } {
  const args = [cli, "runner", "--url", url, "--token", token, "--labels", label, "--no-container"];
  const env = { PATH: process.env.PATH, HOME: home };
  const child = spawn(process.execPath, args, { cwd: home, env, stdio: ["ignore", "ignore", "inherit"] });
  const closed = once(child, "close");
  return {
    pid: child.pid ?? 0,
    async stop() {
      child.kill();
      await closed;
    },
  };
}

async function actAlone(clone: string, home: string): Promise<void> {
  const offline = ["--no-cache-server", "--action-offline-mode", "--container-daemon-socket", "-"];
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1" };
  const args = ["push", "-W", workflowPath, "-P", `${label}=-self-hosted`, ...offline];
  await promisify(execFile)("act", args, { cwd: clone, env });
}

/** The server and its runner keep running, and take turns with act alone. Round 0 warms up. */
export async function measureFirstStep(rounds: number, parent: string): Promise<FirstStepResults> {
  const folder = await mkdtemp(join(parent, "workflows"));
  const inFolder = (name: string): string => join(folder, name);
  const [clone, home, stampFile] = [inFolder("clone"), inFolder("home"), inFolder("stamp")];
  await Promise.all([home, join(clone, workflowPath, "..")].map((path) => mkdir(path, { recursive: true })));
  await writeFile(join(clone, workflowPath), workflowOf(stampFile));
  await git(clone, ["init", "--initial-branch=main"]);

  const { launch, token, api } = await gitServers.forgeline.install(folder);
  const server = await launch();
  const actions = async (method: string, path: string) =>
    JSON.parse(await send(method, `${server.url}${api}/repos/bench/tiny/actions/${path}`, `token ${token}`));
  let runner: ReturnType<typeof startRunner> | undefined;
  try {
    runner = startRunner(server.url, (await actions("POST", "runners/registration-token")).token, home);
    const pids = [server.pid, runner.pid];
    await until("the runner", async () => (await actions("GET", "runners")).runners[0]?.status === "online");
    const remote = `${server.url.replace("//", `//bench:${token}@`)}/bench/tiny.git`;
    const stamp = async (): Promise<number> => Number(await readFile(stampFile, "utf8").catch(() => ""));

    async function pushed(): Promise<void> {
      await git(clone, ["push", remote, "main"]);
      // The server is asked nothing until the step has run.
      await until("the first step", stamp);
      const runs = `runs?status=completed&head_sha=${await git(clone, ["rev-parse", "HEAD"])}`;
      const run = await until("the run", async () => (await actions("GET", runs)).workflow_runs[0]);
      if (run.conclusion !== "success") throw new Error(`The run ended as ${run.conclusion}.`);
    }

    async function timeOf(command: () => Promise<void>): Promise<number> {
      await rm(stampFile, { force: true });
      await untilQuiet(pids);
      const start = Date.now();
      await command();
      return (await until("the first step", stamp)) - start;
    }

    const figures: Record<keyof FirstStepResults, number>[] = [];
    const commands = { forgeline: pushed, act: () => actAlone(clone, home) };
    for (let round = 0; round <= rounds; round++) {
      const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
      await writeFile(join(clone, "round.txt"), `${round}\n`);
      await git(clone, ["add", "."]);
      await git(clone, [...author, "commit", "--message", `Round ${round}`]);
      const times = { forgeline: 0, act: 0 };
      for (const name of round % 2 ? (["act", "forgeline"] as const) : (["forgeline", "act"] as const))
        times[name] = await timeOf(commands[name]);
      figures.push({ ...times, more: times.forgeline - times.act });
      console.error(`The first step, round ${round}:`, times);
    }
    return summarizeEach(figures.slice(1));
  } finally {
    await runner?.stop();
    await server.stop();
  }
}
