import { mkdtemp } from "node:fs/promises";
import { git } from "../git/client.ts";
import { cpuSeconds, type Running, settle } from "../git/meters.ts";
import { gitServers, send } from "../git/servers.ts";
import { check, numbers, remote } from "../git/steps.ts";
import type { PullServerName } from "../pulls/session.ts";
import { type Summary, summarizeEach } from "../results.ts";
import { type LargeChange, makeLargeChanges } from "./changes.ts";
import { Reader } from "./reader.ts";

export interface PageOptions {
  servers: PullServerName[];
  rounds: number;
}

/** CPU milliseconds. */
type PageFigures = Record<"first" | "repeated", number>;
export type PageResults = Partial<Record<PullServerName, Partial<Record<keyof PageFigures, Summary>>>>;

const repeats = 3;

async function openPulls(server: Running, clone: string, changes: LargeChange[]): Promise<void> {
  for (const refs of [["main"], changes.map(({ branch }) => branch)]) {
    await git(clone, ["push", remote(server), ...refs]);
    await settle(server);
  }
  for (const [index, { branch }] of changes.entries()) {
    const body = { title: `Work on ${branch}`, head: branch, base: "main" };
    const answer = await send(
      "POST",
      `${server.url}${server.api}/repos/bench/project/pulls`,
      `token ${server.token}`,
      body,
    );
    check("The pull request's number", JSON.parse(answer).number, index + 1);
  }
  await settle(server);
}

/** The server must be idle. */
async function cpuOfEach(server: Running, times: number, work: () => Promise<void>): Promise<number> {
  const before = cpuSeconds(server);
  for (const _ of numbers(times)) await work();
  await settle(server);
  return ((cpuSeconds(server) - before) * 1000) / times;
}

/** Each round has a pull request of its own, in which the servers take turns. Round 0 warms up. */
export async function measurePages({ servers, rounds }: PageOptions, parent: string): Promise<PageResults> {
  const clone = await mkdtemp(`${parent}/author`);
  const changes = await makeLargeChanges(clone, rounds + 1);
  const entries: { name: PullServerName; server: Running; reader: Reader; figures: PageFigures[] }[] = [];
  const stops: (() => Promise<void>)[] = [];
  try {
    for (const name of servers) {
      const kind = gitServers[name];
      console.error(`${kind.title} gets the large pull requests`);
      const installed = await kind.install(await mkdtemp(`${parent}/${name}`));
      const first = await installed.launch();
      await openPulls({ ...installed, ...first, kind }, clone, changes).finally(first.stop);
      // Or a first view would find the diff that opening the pull request left in memory.
      const { url, pid, stop } = await installed.launch();
      stops.push(stop);
      const server = { ...installed, kind, url, pid };
      const reader = new Reader(name, server);
      await reader.signIn();
      entries.push({ name, server, reader, figures: [] });
    }
    for (const [round, change] of changes.entries()) {
      for (const { server, reader, figures } of round % 2 ? entries.toReversed() : entries) {
        const view = (): Promise<void> => reader.readFiles(round + 1, change);
        figures.push({ first: await cpuOfEach(server, 1, view), repeated: await cpuOfEach(server, repeats, view) });
        console.error(`${server.kind.title}, pages, round ${round}:`, figures.at(-1));
      }
    }
    return Object.fromEntries(entries.map(({ name, figures }) => [name, summarizeEach(figures.slice(1))]));
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}
