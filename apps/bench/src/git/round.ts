import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { peakMebibytes } from "../processes.ts";
import { git } from "./client.ts";
import { data, type History } from "./history.ts";
import type { Figure, Figures, Meter, Running, Step } from "./meters.ts";
import { forkOwners, type GitServer, send } from "./servers.ts";
import { check, numbers, remote } from "./steps.ts";

export interface RoundPlan {
  history: History;
  branches: number;
  /** Of each small step. The clock of CPU time ticks only every 10 ms. */
  repeats: number;
  pushProtection?: boolean;
}

const branchesPerPush = 1000;

/** Adds a commit to `main` that adds a line to a file. Gives its id. */
async function commit(folder: string, path: string, isFirst = false): Promise<string> {
  const text = isFirst ? "" : await git(folder, ["show", `main:${path}`]);
  await git(
    folder,
    ["fast-import", "--quiet"],
    [
      "commit refs/heads/main\ncommitter Bench <bench@example.com> 1700000000 +0000\n",
      ...data("Add a line\n"),
      `${isFirst ? "" : "from refs/heads/main^0\n"}M 100644 inline ${path}\n`,
      ...data(`${text}\n// One more line.\n`),
    ],
  );
  return git(folder, ["rev-parse", "main"]);
}

/** Every step once, on a server that has never seen the history. */
export class Round {
  readonly #plan: RoundPlan;
  readonly #meter: Meter;
  /** The clients' repositories are in here, and the server's data in `server`. */
  readonly #folder: string;
  readonly #figures: Figures = {};

  constructor(plan: RoundPlan, meter: Meter, folder: string) {
    this.#plan = plan;
    this.#meter = meter;
    this.#folder = folder;
  }

  /** The server is stopped between the parts, so that its store is measured without a write-ahead log. */
  async run(kind: GitServer): Promise<Figures> {
    const store = join(this.#folder, "server");
    await mkdir(store);
    const installed = await kind.install(store, this.#plan.pushProtection);
    const megabytes = (): number => Number.parseInt(String(execFileSync("du", ["-sb", store])), 10) / 1e6;
    const growthBy = async (part: (server: Running) => Promise<void>): Promise<number> => {
      const before = megabytes();
      const { url, pid, stop } = await installed.launch();
      try {
        await part({ ...installed, kind, url, pid });
        if (!kind.onlyChildren) this.#record({ memory: peakMebibytes(pid) });
      } finally {
        await stop();
      }
      return megabytes() - before;
    };
    this.#record({ store: await growthBy((server) => this.#pushAndClone(server)) });
    this.#record({ forkSize: (await growthBy((server) => this.#fork(server))) / forkOwners.length });
    await growthBy(async (server) => {
      await this.#clone(server, "coldClone");
      await this.#pushAndFetchCommits(server);
      await this.#listBranches(server);
    });
    return this.#figures;
  }

  /** A figure that several steps give is a peak. */
  #record(figures: Figures): void {
    for (const [name, value] of Object.entries(figures) as [Figure, number][])
      this.#figures[name] = Math.max(value, this.#figures[name] ?? value);
  }

  async #measure<Item>(
    server: Running,
    step: Step,
    items: Item[],
    work: (item: Item) => Promise<unknown>,
  ): Promise<void> {
    const all = async (): Promise<void> => {
      for (const item of items) await work(item);
    };
    this.#record(await this.#meter(server, step, items.length, all));
  }

  async #copy(source: string, name: string): Promise<string> {
    await git(this.#folder, ["clone", "--bare", "--shared", source, name]);
    return join(this.#folder, name);
  }

  async #clone(server: Running, step: Step): Promise<void> {
    const { tip, objects } = this.#plan.history;
    await this.#measure(server, step, [step], (name) => git(this.#folder, ["clone", "--bare", remote(server), name]));
    const clone = join(this.#folder, step);
    check("The clone's tip", await git(clone, ["rev-parse", "HEAD"]), tip);
    check(
      "The clone's object count",
      /in-pack: (\d+)/.exec(await git(clone, ["count-objects", "-v"]))?.[1],
      `${objects}`,
    );
  }

  async #pushAndClone(server: Running): Promise<void> {
    // So that the server has loaded its code.
    const tiny = join(this.#folder, "tiny");
    await git(this.#folder, ["init", "--bare", tiny]);
    await commit(tiny, "README.md", true);
    await git(tiny, ["push", remote(server, "bench/tiny"), "main"]);
    await git(this.#folder, ["clone", remote(server, "bench/tiny"), "tiny-clone"]);

    await this.#measure(server, "firstPush", [this.#plan.history.folder], (source) =>
      git(source, ["push", "--tags", remote(server), "main"]),
    );
    await this.#clone(server, "clone");
  }

  async #fork(server: Running): Promise<void> {
    const { url, api, token } = server;
    const fork = (organization: string): Promise<string> =>
      send("POST", url + (api ? `${api}/repos/bench/project/forks` : `/forks/${organization}`), `token ${token}`, {
        organization,
      });
    const [first, ...others] = forkOwners;
    await fork(first);
    await this.#measure(server, "fork", others, fork);
    for (const owner of forkOwners) {
      const listed = await git(this.#folder, ["ls-remote", remote(server, `${owner}/project`), "refs/heads/main"]);
      check("The fork's tip", listed.slice(0, 40), this.#plan.history.tip);
    }
  }

  async #pushAndFetchCommits(server: Running): Promise<void> {
    const { history, repeats } = this.#plan;
    const author = await this.#copy(history.folder, "author");
    const paths = (await git(author, ["ls-tree", "-r", "--name-only", "main", "src"])).split("\n");
    const commits: string[] = [];
    for (const path of paths.slice(0, repeats + 2)) commits.push(await commit(author, path));
    const push = (sha: string | undefined): Promise<string> =>
      git(author, ["push", remote(server), `${sha}:refs/heads/main`]);

    await push(commits[0]);
    await this.#measure(server, "push", commits.slice(1, -1), push);

    const fetch = (folder: string): Promise<string> => git(folder, ["fetch", remote(server), "main:main"]);
    const behind = join(this.#folder, "clone");
    await fetch(behind);
    await push(commits.at(-1));
    const readers: string[] = [];
    for (const index of numbers(repeats)) readers.push(await this.#copy(behind, `reader-${index}`));
    await this.#measure(server, "fetch", readers, fetch);
    for (const reader of readers) check("The fetched tip", await git(reader, ["rev-parse", "main"]), commits.at(-1));
  }

  async #listBranches(server: Running): Promise<void> {
    const { history, branches, repeats } = this.#plan;
    const commits = (await git(history.folder, ["rev-list", "main"])).split("\n");
    const refs = numbers(branches).map((index) => [`refs/heads/topic/${index}`, commits[index % commits.length]]);
    if (server.bare) {
      await git(
        server.bare,
        ["update-ref", "--stdin"],
        refs.map(([name, sha]) => `create ${name} ${sha}\n`),
      );
      await git(server.bare, ["pack-refs", "--all"]);
    } else {
      for (let start = 0; start < branches; start += branchesPerPush) {
        const refspecs = refs.slice(start, start + branchesPerPush).map(([name, sha]) => `${sha}:${name}`);
        await git(history.folder, ["push", "--quiet", remote(server), ...refspecs]);
      }
    }
    await this.#measure(server, "lsRemote", numbers(repeats), async () => {
      const listed = await git(this.#folder, ["ls-remote", remote(server)]);
      check("The number of branches", listed.match(/\trefs\/heads\/topic\//g)?.length, branches);
    });
  }
}
