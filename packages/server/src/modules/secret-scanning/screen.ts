import { lineDownTo } from "../../git/history.ts";
import { type CommitNode, KnownHistory } from "../../git/known-history.ts";
import { typeOfObject } from "../../git/objects.ts";
import { peel } from "../../git/peel.ts";
import { isPullRef } from "../../git/ref-names.ts";
import { findRef } from "../../git/refs.ts";
import { batches, type Db } from "../../kernel/db.ts";
import { warnCaller } from "../../kernel/http/warnings.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { once } from "../../platform/shared-calls.ts";
import { type Repo, repoById } from "../repos/index.ts";
import { type ChangedFile, changedFiles } from "./changed-files.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { isProtectedByDefault, type SecretType, tokenTypeOf, typesAt } from "./patterns.ts";
import { type Blocked, refusalFor } from "./placeholders.ts";
import type { SecretsFound } from "./refusal.ts";
import { type Finding, Scanner, ScannerBusy } from "./scanner.ts";
import { type ScreenContext, scanScopeOf } from "./switches.ts";

/** For one request. Time counts only once `freeSteps` files or commits are read, so load never lets a small write pass. */
const budget = { commits: 1000, bytes: 32 * 1024 * 1024, milliseconds: 10_000, freeSteps: 100 };
const maxShown = 10;
const { performance } = globalThis;

const warnings = {
  later: "This was too much to scan for secrets at once. The rest is scanned afterwards, and can only raise alerts.",
  never: "Not all of this is scanned for secrets: a file is over 10 MB, holds too many, or takes too long.",
};

/** Push protection for one request, which may move many refs. */
export class Screen {
  readonly #context: ScreenContext;
  readonly #db: Db;
  readonly #repo: Repo;
  readonly #userId: number;
  readonly #scanner: Scanner;
  /** What each commit that has been scanned is refused for. */
  readonly #blocked = new Map<string, Blocked[]>();
  readonly #deadline = performance.now() + budget.milliseconds;
  #steps = 0;
  #isSpent = false;
  #hasHugeCommit = false;

  constructor(context: ScreenContext, db: Db, repo: Repo, userId: number, types: SecretType[]) {
    this.#context = context;
    this.#db = db;
    this.#repo = repo;
    this.#userId = userId;
    this.#scanner = new Scanner(db, repo.id, types, context.callerKey ?? "server");
  }

  /** For files that a request carries. `before` may name a blob that does not exist. */
  async ofFiles(files: ChangedFile[]): Promise<SecretsFound | undefined> {
    const isBlob = async (sha: string): Promise<boolean> =>
      (await typeOfObject(this.#db, this.#repo.id, sha)) === "blob";
    await this.#scanning(async () => {
      for (const { before, ...file } of files) {
        const [old] = before;
        await this.#add({ ...file, before: old && (await isBlob(old)) ? [old] : [] });
      }
    });
    return this.#verdict(this.#blocked.get("") ?? []);
  }

  /** Every commit that the ref would bring counts, even one whose secret a later commit takes out again. */
  async ofRef(name: string, to: string | null): Promise<SecretsFound | undefined> {
    const [db, repoId] = [this.#db, this.#repo.id];
    const target = to && (await peel(db, repoId, to));
    if (!target) return undefined;
    const current = await findRef(db, repoId, name);
    const isCommit = target.type === "commit";
    const line = isCommit && current?.type === "commit" && (await lineDownTo(db, repoId, target.sha, current.sha));
    const commits = isCommit ? line || (await this.#newCommits(target.sha)) : [target];
    await this.#scanning(async () => {
      for (const { sha } of commits) await this.#addCommit({ type: target.type, sha });
    });
    let blocked = commits.flatMap(({ sha }) => this.#blocked.get(sha) ?? []);
    // Only now is it worth reading the other refs, which may have these commits already.
    if (line && blocked.length > 0)
      blocked = (await this.#newCommits(target.sha)).flatMap(({ sha }) => this.#blocked.get(sha) ?? []);
    // What was not scanned may lead to a commit that another ref of this push was refused for.
    if (blocked.length === 0 && this.#isSpent && commits.length > 0) blocked = [...this.#blocked.values()].flat();
    if (blocked.length === 0 && isCommit && !line) (await this.#history()).add([target.sha]);
    return this.#verdict(blocked);
  }

  /** What a pull request brings from a fork has not been screened. */
  readonly #history = once(async (): Promise<KnownHistory> => {
    const refs = this.#db.selectFrom("git_refs").select(["name", "sha"]).where("repo_id", "=", this.#repo.id);
    const tips = (await refs.where("type", "=", "commit").execute()).filter(({ name }) => !isPullRef(name));
    return new KnownHistory(
      this.#db,
      this.#repo.id,
      tips.map(({ sha }) => sha),
    );
  });

  /** The newest first, and one more than the budget covers. */
  async #newCommits(tip: string): Promise<CommitNode[]> {
    const commits: CommitNode[] = [];
    for await (const commit of (await this.#history()).walkBeyond(tip)) {
      if (commits.push(commit) > budget.commits || !this.#mayGoOn()) break;
    }
    return commits;
  }

  #mayGoOn(): boolean {
    this.#context.signal.throwIfAborted();
    const isLate = this.#steps > budget.freeSteps && performance.now() > this.#deadline;
    this.#isSpent ||= isLate || this.#scanner.bytesRead > budget.bytes;
    return !this.#isSpent;
  }

  async #addCommit(commit: Parameters<typeof changedFiles>[2]): Promise<void> {
    if (this.#blocked.has(commit.sha)) return;
    this.#isSpent ||= this.#blocked.size >= budget.commits;
    if (!this.#mayGoOn()) return;
    this.#steps++;
    this.#blocked.set(commit.sha, []);
    const { files, truncated } = await changedFiles(this.#db, this.#repo.id, commit);
    this.#hasHugeCommit ||= truncated;
    for (const file of files) await this.#add(file);
  }

  async #add(file: ChangedFile): Promise<void> {
    if (!this.#mayGoOn()) return;
    this.#steps++;
    await this.#judge(await this.#scanner.add(file));
  }

  async #scanning(addFiles: () => Promise<void>): Promise<void> {
    try {
      await addFiles();
      await this.#judge(await this.#scanner.finish());
    } catch (error) {
      if (!(error instanceof ScannerBusy)) throw error;
      this.#isSpent = true;
    }
  }

  async #judge(findings: Finding[]): Promise<void> {
    const { masterKey } = this.#context.services;
    for (const some of batches(findings, 100)) {
      await yieldIfDue();
      const all = some.map((each) => ({ ...each, fingerprint: fingerprintOf(masterKey, this.#repo.id, each.value) }));
      const allowed = await this.#allowedAmong(all.map(({ fingerprint }) => fingerprint));
      for (const each of all.filter(({ fingerprint }) => !allowed.has(fingerprint))) {
        const ofCommit = this.#blocked.get(each.file.commit ?? "") ?? [];
        this.#blocked.set(each.file.commit ?? "", ofCommit);
        if (ofCommit.length < maxShown) ofCommit.push(each);
      }
    }
  }

  /** The pusher's own bypasses, and the secrets that were let in or accepted and so may be merged or moved by anyone. */
  async #allowedAmong(fingerprints: string[]): Promise<Set<string>> {
    const bypassed = this.#db
      .selectFrom("secret_bypasses")
      .select("fingerprint")
      .where("repo_id", "=", this.#repo.id)
      .where("fingerprint", "in", fingerprints)
      .where("user_id", "=", this.#userId)
      .where("expire_at", ">", this.#context.now);
    const accepted = this.#db
      .selectFrom("secret_alerts")
      .select("fingerprint")
      .where("repo_id", "=", this.#repo.id)
      .where("fingerprint", "in", fingerprints)
      .where((eb) =>
        eb("resolution", "!=", "revoked").or(eb("resolution", "is", null).and("bypassed_at", "is not", null)),
      );
    return new Set((await bypassed.unionAll(accepted).execute()).map(({ fingerprint }) => fingerprint));
  }

  async #verdict(blocked: Blocked[]): Promise<SecretsFound | undefined> {
    const { headers } = this.#context;
    if (blocked.length > 0) {
      // The last of each is the oldest.
      const distinct = [...new Map(blocked.map((each) => [each.fingerprint, each])).values()];
      return refusalFor(this.#context, this.#db, this.#repo, this.#userId, distinct.slice(0, maxShown));
    }
    if (headers && (this.#isSpent || this.#hasHugeCommit)) warnCaller(headers, warnings.later);
    if (headers && this.#scanner.cutShort !== undefined) warnCaller(headers, warnings.never);
    return undefined;
  }
}

export async function openScreen(context: ScreenContext, db: Db, repoId: number, userId: number): Promise<Screen> {
  const repo = await repoById(db, repoId);
  const chosen = await db
    .selectFrom("secret_pattern_settings")
    .select(["token_type", "setting"])
    .where("org_id", "=", repo.owner_id)
    .where("kind", "=", "provider")
    .where("setting", "!=", "not-set")
    .execute();
  const isOn = new Map(chosen.map(({ token_type, setting }) => [token_type, setting === "enabled"]));
  const types = typesAt(scanScopeOf(repo.security_features)).filter(
    (type) => isOn.get(tokenTypeOf(type)) ?? isProtectedByDefault(type),
  );
  return new Screen(context, db, repo, userId, types);
}
