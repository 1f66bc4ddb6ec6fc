import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { sendChecked } from "./answers.ts";
import type { Prepared, Samples } from "./contender.ts";
import { forgeline } from "./contenders/forgeline.ts";
import { contenders, type ServerName } from "./contenders/index.ts";
import { createDataset, type Dataset } from "./dataset.ts";
import { type Figures, runLoad } from "./load.ts";
import { type Launched, residentMebibytes, untilQuiet } from "./processes.ts";
import { type Method, type ServerResult, summarizeEach } from "./results.ts";
import { exampleOf, kinds, planOf, type Step, type WorkloadName } from "./workloads.ts";

export interface Race extends Method {
  servers: ServerName[];
  sizes: number[];
  workloads: WorkloadName[];
  /** An empty one, for the servers' files. */
  folder: string;
}

const warmUpSeconds = 3;
const checkedInFull = 20;
const requestsPerPlannedSecond = 30_000;

/** One server on one size of data. */
class Entry {
  readonly server: ServerName;
  readonly data: Dataset;
  readonly #prepared: Prepared;
  readonly #starts: Record<"startMilliseconds" | "mebibytes", number>[] = [];
  readonly #rounds = new Map<WorkloadName, Figures[]>();
  #running: Launched[] = [];

  constructor(server: ServerName, data: Dataset, prepared: Prepared) {
    this.server = server;
    this.data = data;
    this.#prepared = prepared;
  }

  readonly #adapt = (step: Step): Step => this.#prepared.adapt?.(step) ?? step;
  readonly #ownPids = (): number[] => this.#running.map(({ pid }) => pid);

  async #stop(): Promise<void> {
    await Promise.all(this.#running.splice(0).map(({ stop }) => stop()));
  }

  async restart(): Promise<void> {
    await this.#stop();
    this.#running = await this.#prepared.launch();
    for (const { url } of this.#running) await sendChecked(url, this.#adapt(exampleOf("repository", this.data)));
    const startMilliseconds = performance.now() - Math.min(...this.#running.map(({ spawnedAt }) => spawnedAt));
    this.#starts.push({ startMilliseconds, mebibytes: residentMebibytes(this.#ownPids()) });
    await untilQuiet(this.#ownPids());
  }

  /** Round 0 warms the server up, and does not count. */
  async run(workload: WorkloadName, round: number, { seconds, connections, folder }: Race): Promise<void> {
    const duration = round === 0 ? warmUpSeconds : seconds;
    const plan = planOf(workload, this.data, round, duration * requestsPerPlannedSecond).map(this.#adapt);
    const urls = this.#running.map(({ url }) => url);
    const pids = [...this.#ownPids(), ...(this.#prepared.helperPids?.() ?? [])];
    for (const url of round === 0 ? urls : [])
      for (const step of plan.slice(-checkedInFull)) await sendChecked(url, step);
    const own = contenders[this.server].connections ?? connections;
    const figures = await runLoad({ urls, pids, plan, connections: own, seconds: duration, folder });
    if (round > 0) this.#rounds.set(workload, [...(this.#rounds.get(workload) ?? []), figures]);
    await untilQuiet(pids);
  }

  result(): ServerResult {
    return {
      server: this.server,
      size: this.data.size,
      ...summarizeEach(this.#starts),
      mebibytesAfterLoad: residentMebibytes(this.#ownPids()),
      workloads: Object.fromEntries([...this.#rounds].map(([name, rounds]) => [name, summarizeEach(rounds)])),
    };
  }

  async close(): Promise<void> {
    await this.#stop();
    await this.#prepared.close?.();
  }
}

async function takeSamples(data: Dataset, folder: string): Promise<Samples> {
  await mkdir(folder);
  const [server] = await (await forgeline.prepare({ data, folder, samples: Promise.reject })).launch();
  const samples: Partial<Samples> = {};
  for (const step of kinds.map((kind) => exampleOf(kind, data)))
    samples[step.kind] = { status: step.status, text: await sendChecked(server?.url ?? "", step) };
  await server?.stop();
  return samples as Samples;
}

/** Every server stays up throughout, and they take turns within each round, so that a slow minute slows them all. */
export async function runRace(race: Race): Promise<ServerResult[]> {
  const entries: Entry[] = [];
  let taken: Promise<Samples> | undefined;
  const inTurn = async (round: number, what: string, work: (entry: Entry) => Promise<void>): Promise<void> => {
    console.error(`${what}, round ${round} of ${race.rounds}`);
    for (const entry of round % 2 ? entries.toReversed() : entries) {
      await work(entry).catch((cause) => {
        throw new Error(`${entry.server} at ${entry.data.size} repositories, ${what}: ${cause.message}`, { cause });
      });
    }
  };
  try {
    const datasets = race.sizes.map(createDataset);
    for (const server of race.servers) {
      for (const data of datasets) {
        const folder = join(race.folder, `${server}-${data.size}`);
        await mkdir(folder);
        const samples = (): Promise<Samples> => (taken ??= takeSamples(data, join(race.folder, "samples")));
        entries.push(new Entry(server, data, await contenders[server].prepare({ data, folder, samples })));
      }
    }
    for (let round = 1; round <= race.rounds; round++) await inTurn(round, "start", (entry) => entry.restart());
    for (let round = 0; round <= race.rounds; round++)
      for (const workload of race.workloads) await inTurn(round, workload, (entry) => entry.run(workload, round, race));
    return entries.map((entry) => entry.result());
  } finally {
    await Promise.all(entries.map((entry) => entry.close()));
  }
}
