import { mkdtemp } from "node:fs/promises";
import { git } from "../git/client.ts";
import { historyOf } from "../git/history.ts";
import { gitServers } from "../git/servers.ts";
import { type Summary, summarizeEach } from "../results.ts";
import { type PullFigures, type PullServerName, Session } from "./session.ts";

export interface PullOptions {
  servers: PullServerName[];
  commits: number;
  /** In each round. */
  merges: number;
  rounds: number;
}

export type PullResults = Partial<Record<PullServerName, Partial<Record<keyof PullFigures, Summary>>>>;

/** The servers keep running, and take turns in each round. Round 0 warms up. */
export async function measurePulls(
  { servers, commits, merges, rounds }: PullOptions,
  parent: string,
): Promise<PullResults> {
  const history = await historyOf(commits);
  const entries: { name: PullServerName; session: Session; figures: PullFigures[] }[] = [];
  const stops: (() => Promise<void>)[] = [];
  try {
    for (const name of servers) {
      const kind = gitServers[name];
      console.error(`${kind.title} gets the history and the open pull requests`);
      const installed = await kind.install(await mkdtemp(`${parent}/${name}`));
      const clone = await mkdtemp(`${parent}/author`);
      await git(clone, ["clone", "--bare", "--shared", history.folder, "."]);
      const { url, pid, stop } = await installed.launch();
      stops.push(stop);
      const session = new Session(name, { ...installed, kind, url, pid }, clone);
      await session.prepare();
      entries.push({ name, session, figures: [] });
    }
    for (let round = 0; round <= rounds; round++) {
      for (const { name, session, figures } of round % 2 ? entries.toReversed() : entries) {
        figures.push(await session.measure(round, merges));
        console.error(`${gitServers[name].title}, pull requests, round ${round}:`, figures.at(-1));
      }
    }
    return Object.fromEntries(entries.map(({ name, figures }) => [name, summarizeEach(figures.slice(1))]));
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}
