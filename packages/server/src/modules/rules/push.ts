import { commitsBeyond, isAncestor } from "../../git/history.ts";
import { isPullRef } from "../../git/ref-names.ts";
import type { RefTarget } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import type { Refusal } from "../../kernel/errors.ts";
import type { Viewer } from "../access/index.ts";
import type { AccountRef } from "../accounts/index.ts";
import type { AppliedRule } from "./applied-rules.ts";
import { MatchBudget } from "./match-budget.ts";
import { describeNewCommits, foreseeNewCommits, type NewCommits } from "./new-commits.ts";
import type { PullMerge } from "./pull-facts.ts";
import { PushMemo, type RefChoice } from "./push-memo.ts";

/** Who asks for changes of refs. One serves a single pass: before a transaction, or inside one. */
export interface Pusher {
  actor: AccountRef;
  token: Pick<Viewer, "kind" | "scopes" | "permissions" | "visibility">;
  budget: MatchBudget;
  memo: PushMemo;
  /** The server brings in the parent's commits, which a locked branch may allow. */
  syncsFork?: boolean;
  /** Set if the change merges a pull request. */
  merge?: PullMerge;
  /** The server acts for someone, who did not ask to bypass a rule. */
  withoutBypass?: boolean;
  /** A branch is renamed and stays under its protection rule, so protection judges neither step. */
  keepsProtection?: boolean;
  /** What push protection said before the transaction, inside which it cannot scan. */
  secretsFound?: Refusal;
}

/** In a transaction, pass the pusher with which the change was checked before it, if there is one. */
export const pusherOf = ({ actor, viewer }: { actor: AccountRef; viewer: Viewer }, firstPass?: Pusher): Pusher => ({
  actor,
  token: viewer,
  budget: new MatchBudget(),
  memo: new PushMemo(firstPass?.memo),
  secretsFound: firstPass?.secretsFound,
});

/** A change of one ref that somebody asks for. */
export interface Push extends Pusher {
  repoId: number;
  /** Whole, as in `refs/heads/main`. */
  defaultRef: string;
  /** What `~DEFAULT_BRANCH` stands for, if not the stored name: a first push is judged before it chooses one. */
  defaultBranch?: string;
  name: string;
  /** Peeled, as `after` is. Null for a new ref. */
  before: string | null;
  /** Null for a deletion. */
  after: string | null;
  /** Those of the two that are commits. A tag may lead to a tree or a blob, which has no history. */
  commitBefore: string | null;
  commitAfter: string | null;
  /** Without it, the move is known to be a fast-forward. */
  force: boolean | undefined;
  now: string;
}

type Sides = Pick<Push, "before" | "after" | "commitBefore" | "commitAfter">;

export const sidesOf = (before: RefTarget | null, after: RefTarget | null): Sides => ({
  before: before?.sha ?? null,
  after: after?.sha ?? null,
  commitBefore: before?.type === "commit" ? before.sha : null,
  commitAfter: after?.type === "commit" ? after.sha : null,
});

/** What a finding about the push rests on, beside its question. */
export const subjectOf = ({ repoId, defaultRef, name, before, after }: Push): string =>
  `${repoId} ${defaultRef} ${name} ${before} ${after}`;

/** Whether the ref would no longer lead to all that it leads to now. */
export async function losesCommits(
  db: Db,
  repoId: number,
  sides: Sides,
  memo: PushMemo = new PushMemo(),
): Promise<boolean> {
  const { before, after, commitBefore, commitAfter } = sides;
  if (!before || !after) return false;
  if (!commitBefore || !commitAfter) return before !== after;
  return !(await memo.finding(db, "ancestor", before + after, (reader) => isAncestor(reader, repoId, before, after)));
}

/** The facts about a push that rules need. Each is computed on first use. */
export class PushFacts {
  readonly db: Db;
  readonly push: Push;
  /** By the refs that they are compared with. */
  readonly #newCommits = new Map<string, NewCommits>();

  constructor(db: Db, push: Push) {
    this.db = db;
    this.push = push;
  }

  async losesCommits(): Promise<boolean> {
    const { repoId, force, memo } = this.push;
    return Boolean(force) && losesCommits(this.db, repoId, this.push, memo);
  }

  /** What `judge` says of the commits that the ref gains. It is not asked again inside the transaction. */
  ofNewCommits<Verdict>(
    { rule, refs }: AppliedRule,
    judge: (gained: NewCommits) => Promise<Verdict>,
  ): Promise<Verdict> {
    const { memo, commitBefore } = this.push;
    return memo.finding(this.db, JSON.stringify([rule, refs.key]), subjectOf(this.push), async (reader) => {
      const key = commitBefore ?? refs.key;
      const gained = this.#newCommits.get(key) ?? (await this.#findNewCommits(reader, refs));
      this.#newCommits.set(key, gained);
      return judge(gained);
    });
  }

  /** The first commit that is not verified. As on GitHub, a pull request's own commits count even if they are squashed. */
  firstUnverified(applied: AppliedRule): ReturnType<NewCommits["firstUnverified"]> {
    const { repoId, commitBefore: base, merge, memo, now } = this.push;
    if (!merge || !base) return this.ofNewCommits(applied, (gained) => gained.firstUnverified());
    return memo.finding(this.db, "unverified", base + merge.pull.head, async (db) =>
      describeNewCommits(db, repoId, await commitsBeyond(db, repoId, merge.pull.head, [base]), now).firstUnverified(),
    );
  }

  /**
   * A new ref is compared with others, so that old history does not count against it. Only the default branch and refs
   * under the same rule count. Otherwise any commit could be brought in through an unprotected branch.
   */
  async #findNewCommits(db: Db, refs: RefChoice): Promise<NewCommits> {
    const { repoId, defaultRef, commitBefore: before, commitAfter: after, memo, merge, now } = this.push;
    if (!after) return describeNewCommits(db, repoId, [], now);
    if (before && merge?.isForecast) return foreseeNewCommits(db, repoId, merge, now, { before, after });
    if (before)
      return describeNewCommits(db, repoId, await commitsBeyond(db, repoId, after, [before]), now, { before, after });
    // No rule has judged what a pull request brings from a fork.
    const includes = (name: string): boolean => name === defaultRef || (refs.includes(name) && !isPullRef(name));
    const { history } = await memo.tips(db, repoId, { key: `${defaultRef} ${refs.key}`, includes });
    return describeNewCommits(db, repoId, await history.commitsBeyond(after), now);
  }
}
