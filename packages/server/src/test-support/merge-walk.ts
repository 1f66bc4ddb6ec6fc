import { createHash } from "node:crypto";
import { expect } from "vitest";
import type { Snapshot } from "../app/forgeline.ts";
import * as model from "./merge-model.ts";
import { type Commit, type Files, type Method, methods, type Pull, type Rule, unmet, writers } from "./merge-model.ts";
import { checkNames, type Ids, randomProtection, randomRuleset, type Theme, themes } from "./merge-policies.ts";
import { tipOf } from "./merges.ts";
import { forkFor } from "./pulls.ts";
import { pick, type Random, seededRandom } from "./random-history.ts";
import { widgets } from "./ref-rules.ts";
import { type Result, startWorld, type World } from "./world.ts";

const firstFiles = { CODEOWNERS: "/src/ @bo\n/docs/ @acme/docs\n" };
const fork = "/repos/cy/widgets";
const paths = ["src/a", "src/b", "docs/a", "docs/b", "a", "b", "c", "d"];

/** The people whom the model knows. */
const cast = {
  users: [...writers, "cy"].map((login) => ({ login, email: `${login}@example.com` })),
  organizations: [
    {
      login: "acme",
      owners: ["ada"],
      members: ["bo", "dee"],
      teams: [
        { name: "Core", members: ["bo"], repositories: { widgets: "push" } },
        { name: "Docs", members: ["dee"], repositories: { widgets: "push" } },
      ],
    },
  ],
  repositories: [{ full_name: "acme/widgets", files: firstFiles, collaborators: { eve: "push" } }],
  apps: [{ slug: "ci", owner: "acme", permissions: { checks: "write" }, installations: [{ account: "acme" }] }],
  tokens: [
    ...[...writers, "cy"].map((user) => ({ token: user, user, scopes: ["repo", "admin:org"] })),
    { token: "ci", kind: "installation", app: "ci", account: "acme" },
  ],
};

/** What every walk starts from. */
export interface Scene {
  snapshot: Snapshot;
  ids: Ids;
  main: Commit;
}

export async function setScene(): Promise<Scene> {
  const world = await startWorld({ seed: cast, onSqlite: true });
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true } });
  const team = await world.must("PATCH /orgs/acme/teams/core", { body: { privacy: "closed" } });
  await world.must("PATCH /orgs/acme/teams/docs", { body: { privacy: "closed" } });
  await forkFor(world, "cy");
  const sha = await tipOf(world, widgets);
  const { app } = await world.must(`POST ${widgets}/check-runs`, {
    token: "ci",
    body: { name: "first", head_sha: sha },
  });
  await world.runJobs();
  const ids = { app: app.id, coreTeam: team.id };
  return { snapshot: await world.forgeline.snapshot(), ids, main: { sha, files: firstFiles } };
}

const blobId = (text: string): string => createHash("sha1").update(`blob ${text.length}\0${text}`).digest("hex");

/** Takes random steps on a server and in the model, and fails where the two disagree. */
export class MergeWalk {
  /** Each request that was meant to change something, with its status. */
  readonly steps: string[] = [];
  readonly #world: World;
  readonly #random: Random;
  readonly #count: (outcome: string) => void;
  readonly #ids: Ids;
  readonly #repo: model.Repository;
  readonly #pulls = new Set<Pull>();
  /** Those whose approvals wait for the server to notice a push. */
  readonly #unnoticed = new Set<Pull>();
  /** The path of each ruleset, by the path of its owner. */
  readonly #rulesets = new Map<string, string>();
  readonly #spoilt = new Set<Pull>();
  readonly #theme: Theme;
  readonly #runsJobs: boolean;
  /** The parent of the base's tip, while no head has that tip and a force-push may replace it. */
  #belowTip: Commit | undefined;
  #serial = 0;

  /** `count` hears of each outcome, such as "checks refused". */
  constructor(world: World, { ids, main }: Scene, seed: number, count: (outcome: string) => void) {
    this.#world = world;
    this.#random = seededRandom(`merges ${seed}`);
    this.#count = count;
    this.#ids = ids;
    this.#repo = { main, methods, policies: new Map() };
    this.#theme = themes[seed % themes.length] as Theme;
    this.#runsJobs = seed % 5 !== 0;
  }

  async step(): Promise<void> {
    if (this.#pulls.size === 0 || (this.#pulls.size === 1 && this.#oneIn(8))) await this.#open();
    if (this.#repo.policies.size === 0) await this.#changeRules();
    // The older one gets most steps, so that it comes to meet its rules.
    const pull = [...this.#pulls].at(this.#oneIn(5) ? -1 : 0) as Pull;
    const moves: [weight: number, move: () => Promise<unknown>][] = [
      [16, () => this.#attempt(pull)],
      [3, () => this.#push(pull)],
      [1, () => this.#forcePush(pull)],
      [1, () => this.#catchUp(pull)],
      [2, () => this.#pushBase()],
      [
        4,
        () => this.#review(pull, this.#pick(["APPROVE", "APPROVE", "REQUEST_CHANGES", "REQUEST_CHANGES", "COMMENT"])),
      ],
      [1, () => this.#dismiss(pull, this.#pick(writers))],
      [2, () => this.#comment(pull)],
      [1, () => this.#resolve(pull, this.#random(pull.threads.length || 1), this.#oneIn(2))],
      [3, () => this.#report(pull, this.#pick(checkNames), this.#oneIn(2), this.#oneIn(2))],
      [2, () => this.#changeRules()],
      [1, () => (this.#oneIn(2) ? this.#changeMethods() : this.#setDraft(pull, !pull.draft))],
      [2, () => this.#enableAutoMerge(pull)],
      [2, () => this.#runJobs()],
    ];
    await this.#pick(moves.flatMap(([weight, move]) => Array(weight).fill(move)))();
    if (this.#pulls.has(pull) && this.#oneIn(6)) await this.#compareState(pull, false);
  }

  #pick<Item>(items: Item[]): Item {
    return pick(this.#random, items);
  }

  #oneIn(count: number): boolean {
    return this.#random(count) === 0;
  }

  async #send(token: string, line: string, body?: object): Promise<Result> {
    const place = this.steps.push(`${token}: ${line} ${JSON.stringify(body) ?? ""}`) - 1;
    const result = await this.#world.request(line, { token, body });
    this.steps[place] += ` -> ${result.status} ${result.status >= 400 ? JSON.stringify(result.body.message) : ""}`;
    return result;
  }

  async #must(token: string, line: string, body?: object): Promise<Result["body"]> {
    const result = await this.#send(token, line, body);
    expect(result.status, result.text).toBeLessThan(300);
    return result.body;
  }

  #edit(): Files {
    return { [this.#pick(this.#theme === "owners" ? paths.slice(0, 5) : paths)]: `text ${++this.#serial}\n` };
  }

  async #commit(token: string, repo: string, parent: string, files: Files): Promise<string> {
    const entries = Object.entries(files).map(([path, content]) => ({ path, content, mode: "100644", type: "blob" }));
    const tree = await this.#must(token, `POST ${repo}/git/trees`, { tree: entries });
    const body = { message: `Change ${++this.#serial}`, tree: tree.sha, parents: [parent] };
    return (await this.#must(token, `POST ${repo}/git/commits`, body)).sha;
  }

  /** The base's tip, for a head in `repo` to build on. */
  async #fetchMain(repo: string): Promise<Commit> {
    this.#belowTip = undefined;
    if (repo === fork) await this.#must("cy", `POST ${fork}/merge-upstream`, { branch: "main" });
    return this.#repo.main;
  }

  async #open(): Promise<void> {
    const [author, repo] = this.#oneIn(4) ? ["cy", fork] : ["eve", widgets];
    const [from, changes, branch] = [await this.#fetchMain(repo), this.#edit(), `topic${this.#serial}`];
    const pusher = this.#pusherTo(repo);
    const head = await this.#commit(pusher, repo, from.sha, { ...from.files, ...changes });
    await this.#must(pusher, `POST ${repo}/git/refs`, { ref: `refs/heads/${branch}`, sha: head });
    const body = { title: branch, head: `${repo.split("/")[2]}:${branch}`, base: "main" };
    const { number } = await this.#must(author, `POST ${widgets}/pulls`, body);
    const fresh = { version: 0, earlier: [], draft: false, verdicts: new Map(), threads: [], checks: new Map() };
    this.#pulls.add({ number, author, repo, branch, head, from, changes, pusher, ...fresh });
  }

  #pusherTo(repo: string): string {
    return repo === fork ? "cy" : this.#pick(writers);
  }

  async #moveHead(pull: Pull, parent: string, changes?: Files): Promise<void> {
    const [pusher, force] = [this.#pusherTo(pull.repo), parent !== pull.head];
    const sha = await this.#commit(pusher, pull.repo, parent, { ...pull.from.files, ...(changes ?? pull.changes) });
    await this.#must(pusher, `PATCH ${pull.repo}/git/refs/heads/${pull.branch}`, { sha, force });
    model.notePush(this.#repo, pull, sha, pusher, changes);
    if (force) pull.earlier = [];
    if (changes) this.#unnoticed.add(pull);
  }

  #push(pull: Pull): Promise<void> {
    return this.#moveHead(pull, pull.head, { ...pull.changes, ...this.#edit() });
  }

  /** Starts again from the base's tip, with another change. */
  async #forcePush(pull: Pull): Promise<void> {
    pull.from = await this.#fetchMain(pull.repo);
    await this.#moveHead(pull, pull.from.sha, this.#edit());
  }

  /** A rebase, or a merge of the base. Neither changes the diff. */
  async #catchUp(pull: Pull): Promise<void> {
    if (pull.from === this.#repo.main) return;
    if (model.conflicts(this.#repo, pull)) return this.#forcePush(pull);
    if (this.#oneIn(2)) {
      // Pushes that come before the job count as one, which would then be this pusher's.
      if (this.#unnoticed.has(pull)) await this.#compareState(pull, false);
      pull.from = await this.#fetchMain(pull.repo);
      return this.#moveHead(pull, pull.from.sha);
    }
    const pusher = this.#pusherTo(pull.repo);
    await this.#must(pusher, `PUT ${widgets}/pulls/${pull.number}/update-branch`, { expected_head_sha: pull.head });
    [pull.from, this.#belowTip] = [this.#repo.main, undefined];
    model.notePush(this.#repo, pull, await tipOf(this.#world, pull.repo, pull.branch), pusher);
  }

  async #pushBase(): Promise<void> {
    const pusher = this.#pick([this.#pick(writers), ...writers.filter((login) => model.mayPush(this.#repo, login))]);
    const parent = (this.#oneIn(2) && this.#belowTip) || this.#repo.main;
    const files = { ...parent.files, ...this.#edit() };
    const sha = await this.#commit(pusher, widgets, parent.sha, files);
    const { status } = await this.#send(pusher, `PATCH ${widgets}/git/refs/heads/main`, { sha, force: true });
    expect(status < 300, "the base takes the push").toBe(model.mayPush(this.#repo, pusher));
    if (status < 300) [this.#repo.main, this.#belowTip] = [{ sha, files }, parent];
  }

  async #review(pull: Pull, event: string, reviewer = this.#pick([...writers, "cy"])): Promise<void> {
    const older = pull.earlier.filter(({ version }) => version < pull.version).at(-1);
    const { sha, version } = (this.#oneIn(4) && older) || { sha: pull.head, version: pull.version };
    const body = { event, body: "Seen.", commit_id: sha === pull.head && this.#oneIn(2) ? undefined : sha };
    const answer = await this.#send(reviewer, `POST ${widgets}/pulls/${pull.number}/reviews`, body);
    const isOwn = reviewer === pull.author && event !== "COMMENT";
    const isLate = event === "APPROVE" && sha !== pull.head && model.dismissesStale(this.#repo);
    expect(answer.status).toBe(isOwn || isLate ? 422 : 200);
    if (answer.status === 200 && event !== "COMMENT")
      pull.verdicts.set(reviewer, { id: answer.body.id, state: event === "APPROVE" ? "approved" : "changes", version });
  }

  async #dismiss(pull: Pull, reviewer: string): Promise<void> {
    const verdict = pull.verdicts.get(reviewer);
    if (verdict?.state !== "approved" && verdict?.state !== "changes") return;
    await this.#must("ada", `PUT ${widgets}/pulls/${pull.number}/reviews/${verdict.id}/dismissals`, { message: "No." });
    verdict.state = "dismissed";
  }

  async #comment(pull: Pull): Promise<void> {
    const body = { body: "Why?", commit_id: pull.head, path: this.#pick(Object.keys(pull.changes)), line: 1 };
    await this.#must(this.#pick([...writers, "cy"]), `POST ${widgets}/pulls/${pull.number}/comments`, body);
    pull.threads.push(false);
  }

  async #resolve(pull: Pull, index: number, resolved: boolean): Promise<void> {
    if (index >= pull.threads.length) return;
    const threads = `/ext${widgets}/pulls/${pull.number}/threads`;
    const { id } = (await this.#world.must(`GET ${threads}?per_page=100`))[index];
    await this.#must(pull.author, `${resolved ? "PUT" : "DELETE"} ${threads}/${id}/resolved`);
    pull.threads[index] = resolved;
  }

  async #report(pull: Pull, name: string, fromApp: boolean, passed: boolean): Promise<void> {
    // A fork's commit is in the base's repository only once the push is noticed.
    if (pull.repo === fork) await this.#compareState(pull, false);
    const sha = (pull.repo !== fork && this.#oneIn(6) && pull.earlier.at(-1)?.sha) || pull.head;
    if (fromApp) {
      const conclusion = this.#pick(passed ? ["success", "neutral", "skipped"] : ["failure", "cancelled", undefined]);
      await this.#must("ci", `POST ${widgets}/check-runs`, { name, head_sha: sha, conclusion });
    } else {
      const state = passed ? "success" : this.#pick(["failure", "error", "pending"]);
      await this.#must("bo", `POST ${widgets}/statuses/${sha}`, { context: name, state });
    }
    if (sha === pull.head) pull.checks.set(`${name} ${fromApp}`, { name, fromApp, passed });
  }

  async #changeRules(): Promise<void> {
    const { policies } = this.#repo;
    const protection = `${widgets}/branches/main/protection`;
    const isRemoval = policies.size > 1;
    // Only a ruleset limits the methods, and only protection who may push.
    const owners = [
      ...(this.#theme === "method" ? [] : [protection, protection]),
      ...(this.#theme === "pushers" ? [] : [widgets, "/orgs/acme"]),
    ];
    const owner = this.#pick(isRemoval ? [...policies.keys()] : owners);
    const next = isRemoval
      ? undefined
      : (owner === protection ? randomProtection : randomRuleset)(this.#random, this.#theme, this.#ids);
    const dismissed = model.dismissesStale(this.#repo);
    const after = new Map(policies);
    if (next?.policy) after.set(owner, next.policy);
    else after.delete(owner);
    // Approvals are dismissed under the rules of the moment when the push is noticed, which the model does not know.
    if (dismissed !== model.dismissesStale({ ...this.#repo, policies: after }))
      for (const pull of this.#unnoticed) if (pull.verdicts.size > 0) await this.#compareState(pull, false);
    this.#repo.policies = after;

    const path = owner === protection ? protection : this.#rulesets.get(owner);
    if (!next) this.#rulesets.delete(owner);
    if (path) return this.#must("ada", `${next ? "PUT" : "DELETE"} ${path}`, next?.body);
    const ref_name = { include: ["~DEFAULT_BRANCH"] };
    const conditions = owner === widgets ? { ref_name } : { ref_name, repository_name: { include: ["widgets"] } };
    const { id } = await this.#must("ada", `POST ${owner}/rulesets`, { name: "Main", conditions, ...next?.body });
    this.#rulesets.set(owner, `${owner}/rulesets/${id}`);
  }

  /** Never forbids the method of a waiting auto-merge, which would end at a moment that the model does not know. */
  async #changeMethods(): Promise<void> {
    const awaited = [...this.#pulls].map(({ autoMerge }) => autoMerge?.method);
    const forbidden = this.#repo.methods === methods && this.#pick(methods.filter((one) => !awaited.includes(one)));
    this.#repo.methods = forbidden ? methods.filter((method) => method !== forbidden) : methods;
    await this.#must("ada", `PATCH ${widgets}`, {
      allow_merge_commit: forbidden !== "merge",
      allow_squash_merge: forbidden !== "squash",
      allow_rebase_merge: forbidden !== "rebase",
    });
  }

  async #setDraft(pull: Pull, draft: boolean): Promise<void> {
    if (pull.autoMerge) return;
    await this.#must(pull.author, `${draft ? "PUT" : "DELETE"} /ext${widgets}/pulls/${pull.number}/draft`);
    pull.draft = draft;
  }

  /** One at a time, as the order of two is not defined. */
  async #enableAutoMerge(pull: Pull): Promise<void> {
    const [by, method] = [this.#pick(writers), this.#pick(this.#repo.methods)];
    const state = model.mergeableState(this.#repo, pull, by);
    if (state === "dirty" || state === "draft" || [...this.#pulls].some(({ autoMerge }) => autoMerge)) return;
    const { status } = await this.#send(by, `PUT /ext${widgets}/pulls/${pull.number}/auto-merge`, {
      merge_method: method,
    });
    expect(status).toBe(state === "blocked" || state === "behind" ? 200 : 422);
    if (status === 200) pull.autoMerge = { by, method };
  }

  async #runJobs(): Promise<void> {
    if (!this.#runsJobs) return;
    this.steps.push("runJobs()");
    await this.#world.runJobs();
    for (const pull of this.#pulls) {
      if (!pull.autoMerge) continue;
      const isDue = model.passesUnaided(this.#repo, pull, pull.autoMerge.method, pull.autoMerge.by);
      this.#count(`autoMerge ${isDue ? "allowed" : "refused"}`);
      if (isDue) await this.#expectMerged(pull, pull.autoMerge.by, pull.autoMerge.method);
    }
    for (const pull of this.#pulls) await this.#compareState(pull, true);
  }

  async #compareState(pull: Pull, isSettled: boolean): Promise<void> {
    const viewer = this.#pick(writers);
    const shown = await this.#must(viewer, `GET ${widgets}/pulls/${pull.number}`);
    this.#unnoticed.delete(pull);
    expect([shown.state, shown.head.sha]).toEqual(["open", pull.head]);
    expect(shown.auto_merge?.merge_method).toBe(pull.autoMerge?.method);
    if (isSettled || shown.mergeable_state !== "unknown")
      expect(shown.mergeable_state).toBe(model.mergeableState(this.#repo, pull, viewer));
    this.#count(shown.mergeable_state);
  }

  async #expectMerged(pull: Pull, by: string, method: Method): Promise<void> {
    const shown = await this.#world.must(`GET ${widgets}/pulls/${pull.number}`);
    const sha = await tipOf(this.#world, widgets);
    expect(shown).toMatchObject({ merged: true, merged_by: { login: by }, merge_commit_sha: sha });
    const files = { ...this.#repo.main.files, ...pull.changes };
    const { tree } = await this.#world.must(`GET ${widgets}/git/trees/${sha}?recursive=1`);
    const blobs = tree.flatMap((entry: Files) => (entry.type === "blob" ? `${entry.path} ${entry.sha}` : []));
    const expected = Object.entries(files).map(([path, text]) => `${path} ${blobId(text)}`);
    expect(blobs.sort()).toEqual(expected.sort());
    [this.#repo.main, this.#belowTip] = [{ sha, files }, undefined];
    this.#pulls.delete(pull);
    this.#unnoticed.delete(pull);
    this.#count(method);
  }

  /** Tries to merge a few times, and mends one thing after each refusal. The theme's rule is mended last. */
  async #attempt(pull: Pull): Promise<void> {
    for (let tries = 0; tries < 3; tries++) {
      const [actor, method] = [this.#pick(writers), this.#pick([...methods, "merge", "squash"] as Method[])];
      if (model.passesUnaided(this.#repo, pull, method, actor)) {
        if (!this.#spoilt.has(pull)) await this.#spoil(pull);
        else if (pull.autoMerge && this.#runsJobs) return this.#runJobs();
      }
      const missing = await this.#merge(pull, actor, method);
      if (missing.length === 0) return;
      if (this.#oneIn(3)) await this.#compareState(pull, false);
      if (this.#oneIn(12)) await this.#enableAutoMerge(pull);
      const others = missing.filter((rule) => rule !== this.#theme);
      await this.#mend(pull, this.#pick(others.length > 0 ? others : missing));
    }
  }

  /** The likeliest fault is to miss a change that comes just before the merge. */
  #spoil(pull: Pull): Promise<void> {
    const push = (): Promise<void> => this.#push(pull);
    const spoilers: Record<string, () => Promise<void>> = {
      stale: push,
      lastPush: push,
      strict: () => this.#pushBase(),
      threads: () => this.#comment(pull),
      changes: () => this.#review(pull, "REQUEST_CHANGES"),
      draft: () => this.#setDraft(pull, true),
      setting: () => this.#changeMethods(),
    };
    this.#spoilt.add(pull);
    return (spoilers[this.#theme] ?? this.#pick(Object.values(spoilers)))();
  }

  /** Returns what was in the way. */
  async #merge(pull: Pull, actor: string, method: Method): Promise<Rule[]> {
    const obstacles = model.obstacles(this.#repo, pull, method);
    const findings = [...obstacles, ...model.judge(this.#repo, pull, method, actor, true)];
    const missing = unmet(findings);
    const answer = await this.#send(actor, `PUT ${widgets}/pulls/${pull.number}/merge`, { merge_method: method });
    expect(answer.status, `not met: [${missing}]`).toBe(missing.length > 0 ? 405 : 200);
    this.#tally(pull, actor, method, findings);
    if (missing.length === 0) return this.#expectMerged(pull, actor, method).then(() => []);

    const named = Object.values(model.wording).filter((words) => words.test(answer.body.message));
    const wordsFor = (rules: Rule[]): Set<string> => new Set(rules.map((rule) => model.wording[rule].source));
    if (unmet(obstacles).length > 0) expect(wordsFor(unmet(obstacles))).toContain(named[0]?.source);
    else expect(new Set(named.map(({ source }) => source))).toEqual(wordsFor(missing));
    expect(await tipOf(this.#world, widgets)).toBe(this.#repo.main.sha);
    return missing;
  }

  /** A refusal counts for a rule only if no other was in the way, since only then would a fault let the merge pass. */
  #tally(pull: Pull, actor: string, method: Method, findings: model.Findings): void {
    const missing = unmet(findings);
    if (missing.length === 1) this.#count(`${missing[0]} refused`);
    if (missing.length > 0) {
      const verdicts = [...pull.verdicts].map(([login, verdict]): [string, model.Verdict] => [
        login,
        verdict.state === "stale" ? { ...verdict, state: "approved", version: pull.version } : verdict,
      ]);
      const passes = (changed: Pull, by: string): boolean =>
        unmet([...model.obstacles(this.#repo, pull, method), ...model.judge(this.#repo, changed, method, by, true)])
          .length === 0;
      if (passes({ ...pull, verdicts: new Map(verdicts) }, actor)) this.#count("stale refused");
      if (!missing.includes("pushers") && writers.some((other) => passes(pull, other))) this.#count("bypass refused");
      return;
    }
    const rules = new Set(findings.map(([rule]) => rule));
    for (const rule of rules) this.#count(`${rule} allowed`);
    if (model.dismissesStale(this.#repo) && rules.has("approvals") && pull.version > 0) this.#count("stale allowed");
    const bypassed = unmet(model.judge(this.#repo, pull, method, actor, false));
    if (bypassed.length > 0) this.#count("bypass allowed");
  }

  async #mend(pull: Pull, rule: Rule): Promise<void> {
    const policies = [...this.#repo.policies.values()];
    if (rule === "conflict" || rule === "strict") await this.#catchUp(pull);
    if (rule === "draft") await this.#setDraft(pull, false);
    if (rule === "setting") await this.#changeMethods();
    if (rule === "locked" && this.#theme !== "locked") await this.#changeRules();
    if (rule === "approvals" || rule === "lastPush") {
      const awaited = writers.filter((login) => {
        const { state, version } = pull.verdicts.get(login) ?? {};
        return login !== pull.author && (state !== "approved" || version !== pull.version);
      });
      await this.#review(pull, "APPROVE", this.#pick(awaited.length > 0 ? awaited : writers));
    }
    if (rule === "owners") await this.#review(pull, "APPROVE", this.#pick([...model.ownersOf(pull), "ada"]));
    if (rule === "threads")
      for (const [index, resolved] of pull.threads.entries()) if (!resolved) await this.#resolve(pull, index, true);
    if (rule === "changes")
      for (const [login, { state }] of pull.verdicts)
        if (state === "changes")
          await (this.#oneIn(2) ? this.#dismiss(pull, login) : this.#review(pull, "APPROVE", login));
    if (rule === "checks")
      for (const { name, fromApp } of policies.flatMap(({ checks }) => checks)) {
        const failed = [...pull.checks.values()].find((check) => check.name === name && !check.passed);
        await this.#report(pull, name, failed?.fromApp ?? (fromApp ? !this.#oneIn(6) : this.#oneIn(2)), true);
      }
  }
}
