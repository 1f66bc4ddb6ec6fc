import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Summary, summarize, summarizeEach } from "../results.ts";
import { type History, historyOf } from "./history.ts";
import { type Aftermath, cpuMeter, type Figure, type Figures, type Meter, waitMeter } from "./meters.ts";
import { Round } from "./round.ts";
import { type GitServerName, gitServers } from "./servers.ts";

export interface GitOptions {
  servers: GitServerName[];
  commits: number[];
  branches: number;
  rounds: number;
  pushProtection?: boolean;
}

export interface GitResult {
  history: History;
  servers: Partial<Record<GitServerName, Partial<Record<Figure, Summary>>>>;
}

const repeats = 16;

/** The servers take turns in each round, and so do the histories, as one target compares them. */
export async function measureGit(
  { servers, commits, branches, rounds, pushProtection }: GitOptions,
  parent: string,
): Promise<GitResult[]> {
  const results: GitResult[] = [];
  for (const count of commits) results.push({ history: await historyOf(count), servers: {} });
  const entries = results.flatMap((result) =>
    servers.map((name) => ({ result, name, aftermath: new Map() as Aftermath, figures: [] as Figures[] })),
  );

  async function play(
    { name, result: { history } }: (typeof entries)[number],
    meter: Meter,
    what: string,
  ): Promise<Figures> {
    console.error(`${gitServers[name].title} with ${history.commits} commits, ${what}`);
    const folder = await mkdtemp(join(parent, name));
    try {
      return await new Round({ history, branches, repeats, pushProtection }, meter, folder).run(gitServers[name]);
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  for (let round = 1; round <= rounds; round++) {
    for (const entry of round % 2 ? entries : entries.toReversed())
      entry.figures.push(await play(entry, cpuMeter(entry.aftermath), `round ${round}`));
  }
  for (const entry of entries) {
    const { result, name, aftermath, figures } = entry;
    const summaries = summarizeEach(figures as Record<Figure, number>[]);
    result.servers[name] = summaries;
    // Plain git has no API for another caller to ask.
    if (name !== "git")
      summaries.wait = summarize([Number((await play(entry, waitMeter(aftermath), "with another caller")).wait)]);
  }
  return results;
}
