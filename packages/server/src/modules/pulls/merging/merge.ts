import { commitsBeyond } from "../../../git/history.ts";
import { withQuarantine } from "../../../git/packs/repo-packs.ts";
import { Conflict, Refusal, Stale } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Viewer } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { type MergeContext, moveBranch, type PreparedMove, prepareMove } from "../../refs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { RulesBroken } from "../../rules/index.ts";
import { SecretsFound } from "../../secret-scanning/index.ts";
import { markMerged } from "../mark-merged.ts";
import { type SettleContext, settlePull } from "../sync/settle.ts";
import { isAt, readTips } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import { commitsOfMerge } from "./commits.ts";
import { factsOf } from "./facts.ts";
import type { MergeText } from "./messages.ts";
import { type MergeMethod, notRebaseable, obstacleTo } from "./state.ts";

// The caller checks that the actor may push to the repository.

export interface MergeInput extends MergeText {
  merge_method?: MergeMethod | undefined;
  /** The head that the caller has seen. */
  sha?: string | undefined;
  withoutBypass?: boolean;
}

export interface PreparedMerge {
  method: MergeMethod;
  head: string;
  move: PreparedMove;
  /** The commits of a rebase. */
  made: string[];
}

class NotMerged extends Refusal {
  constructor(message: string, record?: Refusal["record"]) {
    super(405, message);
    this.record = record;
  }
}

/** Clients merge again when they see this status and sentence. */
class BaseMoved extends Stale {
  override readonly status = 405;

  constructor() {
    super("Base branch was modified. Review and try the merge again.");
  }
}

const headMoved = "Head branch was modified. Review and try the merge again.";

function assertMergeable(repo: Repo, pull: Pull, method: MergeMethod, sha?: string): void {
  if (pull.is_open && sha && sha.toLowerCase() !== pull.head_sha) throw new Conflict(headMoved);
  const obstacle = obstacleTo(repo, pull, method);
  if (obstacle) throw new NotMerged(obstacle.reason);
}

/** The git work for `mergePull`, before its transaction. Start both again if either throws `Stale`. */
export async function prepareMerge(
  context: MergeContext & SettleContext,
  repo: Repo,
  stored: Pull,
  input: MergeInput,
): Promise<PreparedMerge> {
  const [db, { merge_method: method = "merge", withoutBypass }] = [context.services.store.read, input];
  const pull = await settlePull(context, stored).catch((error) => {
    throw error instanceof Stale ? new BaseMoved() : error;
  });
  assertMergeable(repo, pull, method, input.sha);
  // A push has come since it was settled.
  if (!pull.merge_commit_sha) throw new BaseMoved();
  const merged = await commitsOfMerge(context, repo, pull, method, input);
  if (!merged) throw new NotMerged(notRebaseable);
  const [{ commit: to, objects }, { base_ref: branch, base_sha: from }] = [merged, pull];
  if (to === from) throw new NotMerged(`${notRebaseable}: the base has all of its changes.`);
  const merge = { pull: factsOf(db, repo, pull), method };
  const move = await prepareMove(context, repo, { branch, from, to, objects, merge, withoutBypass });
  const made =
    method === "rebase"
      ? await commitsBeyond(withQuarantine(db, objects.pack, objects.loose), repo.id, to, [from])
      : [];
  return { method, head: pull.head_sha, move, made: made.map(({ sha }) => sha) };
}

/** Moves the base and closes the pull request, if the rules allow it. `pull` is the row as the transaction finds it. */
export async function mergePull(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  pull: Pull,
  { method, head, move, made }: PreparedMerge,
): Promise<Pull> {
  assertMergeable(repo, pull, method);
  const tips = await readTips(tx.db, pull);
  if (!tips) throw new NotMerged("The repository cannot be changed.");
  if (tips.head !== head || pull.head_sha !== head) throw new Stale(headMoved);
  if (!isAt(pull, tips) || pull.base_ref !== move.branch || pull.base_sha !== move.from) throw new BaseMoved();
  // The facts need the test merge, which is gone if a branch has moved away and back.
  if (!pull.merge_commit_sha) throw new BaseMoved();
  const merge = { pull: factsOf(tx.db, repo, pull), method };
  await moveBranch(tx, viewer, repo, { ...move, merge }).catch((error) => {
    if (!(error instanceof RulesBroken || error instanceof SecretsFound)) throw error;
    throw Object.assign(new NotMerged(error.message, error.record), { metadata: error.metadata });
  });
  return markMerged(tx, repo, pull, { commit: move.to, made, token: viewer });
}
