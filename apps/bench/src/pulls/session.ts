import { setTimeout as sleep } from "node:timers/promises";
import { git } from "../git/client.ts";
import { cpuSeconds, type Running, settle } from "../git/meters.ts";
import { send } from "../git/servers.ts";
import { check, numbers, remote } from "../git/steps.ts";
import { type Change, makeChanges } from "./changes.ts";

/** Where the two APIs differ. */
export const dialects = {
  forgeline: { approve: "APPROVE", merge: ["PUT", { merge_method: "merge" }], pageSize: "per_page", graphql: true },
  gitea: { approve: "APPROVED", merge: ["POST", { Do: "merge" }], pageSize: "limit", graphql: false },
} as const;
export type PullServerName = keyof typeof dialects;

/** CPU milliseconds. Only forgeline has GraphQL. */
export type PullFigures = Record<"pull" | "list", number> & { graphqlList?: number };

interface Listed {
  number: number;
  head: { sha: string };
  labels: { name: string }[];
  assignees: { login: string }[];
  requested_reviewers: { login: string }[];
}

interface ListedByGh {
  number: number;
  state: string;
  headRefName: string;
  headRepositoryOwner: { login: string };
}

/** Asks for what `gh pr list` does. */
const ghListQuery = `
  fragment pr on PullRequest {
    number title state url headRefName headRepositoryOwner { id login ... on User { name } } isCrossRepository isDraft createdAt
  }
  query ($owner: String!, $repo: String!, $limit: Int!, $endCursor: String, $baseBranch: String, $headBranch: String,
    $state: [PullRequestState!] = OPEN) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: $state, baseRefName: $baseBranch, headRefName: $headBranch, first: $limit, after: $endCursor,
        orderBy: { field: CREATED_AT, direction: DESC }) {
        totalCount
        nodes { ...pr }
        pageInfo { hasNextPage endCursor }
      }
    }
  }`;

const [listed, listsPerMerge] = [30, 10];
const labels = ["area-api", "needs-review"];

/** The work of an author and a reviewer on one running server. `clone` is the author's bare copy of the history. */
export class Session {
  readonly #server: Running;
  readonly #dialect: (typeof dialects)[PullServerName];
  readonly #clone: string;
  /** What the list must say of each pull request, newest first. */
  readonly #expected: string[] = [];
  readonly #expectedByGh: string[] = [];

  constructor(name: PullServerName, server: Running, clone: string) {
    this.#server = server;
    this.#dialect = dialects[name];
    this.#clone = clone;
  }

  /** Those that stay open have a base of their own, so that no merge makes a server test them again. */
  async prepare(): Promise<void> {
    const { changes } = await makeChanges(this.#clone, "open", listed);
    await this.#push(["--tags", "main"]);
    await this.#push(["main:refs/heads/stable", ...changes.map(({ branch }) => branch)]);
    await settle(this.#server);
    for (const name of labels) await this.#ask("POST", "/labels", { name, color: "336699" });
    for (const change of changes) {
      const number = await this.#open(change, "stable");
      await this.#ask("POST", `/issues/${number}/labels`, { labels });
      await this.#ask("PATCH", `/issues/${number}`, { assignees: ["bench"] });
      await this.#ask("POST", `/pulls/${number}/requested_reviewers`, { reviewers: ["colleague"] });
      this.#expected.unshift([number, change.head, ...labels, "bench", "colleague"].join());
      this.#expectedByGh.unshift([number, "OPEN", change.branch, "bench"].join());
    }
  }

  async measure(round: number, merges: number): Promise<PullFigures> {
    const { changes, mergedTree } = await makeChanges(this.#clone, `round-${round}`, merges);
    await this.#push(["main", ...changes.map(({ branch }) => branch)]);
    const pull = await this.#cpuOfEach(changes, (change) => this.#openToMerge(change));
    await git(this.#clone, ["fetch", remote(this.#server), "main:main"]);
    check("The merged tree", await git(this.#clone, ["rev-parse", "main^{tree}"]), mergedTree);
    const heads = await git(this.#clone, ["rev-parse", ...numbers(merges).map((back) => `main~${back}^2`)]);
    check(
      "The list of merged heads",
      heads,
      changes
        .map(({ head }) => head)
        .reverse()
        .join("\n"),
    );
    const turns = numbers(merges * listsPerMerge);
    const list = await this.#cpuOfEach(turns, () => this.#list());
    if (!this.#dialect.graphql) return { pull, list };
    return { pull, list, graphqlList: await this.#cpuOfEach(turns, () => this.#listAsGh()) };
  }

  async #cpuOfEach<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<number> {
    await settle(this.#server);
    const before = cpuSeconds(this.#server);
    for (const item of items) await work(item);
    await settle(this.#server);
    return ((cpuSeconds(this.#server) - before) * 1000) / items.length;
  }

  #push(args: string[]): Promise<string> {
    return git(this.#clone, ["push", remote(this.#server), ...args]);
  }

  async #ask<Answer>(method: string, path: string, body?: object, token = this.#server.token): Promise<Answer> {
    const { url, api } = this.#server;
    return JSON.parse((await send(method, `${url}${api}/repos/bench/project${path}`, `token ${token}`, body)) || "{}");
  }

  async #open({ branch, head }: Change, base: string): Promise<number> {
    const text = { title: `Work on ${branch}`, body: "This says what changes, and why.\n".repeat(8) };
    const pull = await this.#ask<Listed>("POST", "/pulls", { ...text, head: branch, base });
    check("The head of the pull request", pull.head.sha, head);
    return pull.number;
  }

  async #openToMerge(change: Change): Promise<void> {
    const { colleagueToken, kind } = this.#server;
    const path = `/pulls/${await this.#open(change, "main")}`;
    const files = await this.#ask<{ filename: string }[]>("GET", `${path}/files`, undefined, colleagueToken);
    check(
      "The list of files",
      files
        .map(({ filename }) => filename)
        .sort()
        .join(),
      change.paths.join(),
    );
    const approval = { event: this.#dialect.approve, body: "This looks right." };
    const review = await this.#ask<{ state: string }>("POST", `${path}/reviews`, approval, colleagueToken);
    check("The review's state", review.state, "APPROVED");
    await this.#merge(path);
    // Or one background job could serve several merges.
    await sleep(kind.quietSeconds * 1000);
  }

  /** Gitea refuses while it works out mergeability. It is asked again only rarely, so that waiting costs it little. */
  async #merge(path: string, triesLeft = 20): Promise<void> {
    const [method, body] = this.#dialect.merge;
    await this.#ask(method, `${path}/merge`, body).catch(async (error: Error) => {
      if (triesLeft === 0 || !error.message.includes("try again later")) throw error;
      await sleep(this.#server.kind.quietSeconds * 1000);
      await this.#merge(path, triesLeft - 1);
    });
  }

  async #list(): Promise<void> {
    const pulls = await this.#ask<Listed[]>("GET", `/pulls?state=open&${this.#dialect.pageSize}=${listed}`);
    const found = pulls.map(({ number, head, labels, assignees, requested_reviewers }) => {
      const people = [...assignees, ...requested_reviewers].map(({ login }) => login);
      return [number, head.sha, ...labels.map(({ name }) => name).sort(), ...people].join();
    });
    check("The list of pull requests", found.join("\n"), this.#expected.join("\n"));
  }

  async #listAsGh(): Promise<void> {
    const { url, token } = this.#server;
    const variables = { owner: "bench", repo: "project", limit: listed, state: ["OPEN"] };
    const answer = await send("POST", `${url}/api/graphql`, `token ${token}`, { query: ghListQuery, variables });
    const pulls: ListedByGh[] = JSON.parse(answer).data?.repository?.pullRequests.nodes ?? [];
    const found = pulls.map((one) => [one.number, one.state, one.headRefName, one.headRepositoryOwner.login].join());
    check("The GraphQL list of pull requests", found.join("\n"), this.#expectedByGh.join("\n"));
  }
}
