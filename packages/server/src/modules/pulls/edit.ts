import type { Schemas } from "@forgeline/contract";
import { found } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Viewer } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import { editIssue } from "../issues/index.ts";
import { findRepoById, type Repo } from "../repos/index.ts";
import { findBranch, shortName } from "./branches.ts";
import { assertAuthorOrWriter, assertNoOtherOpen, refused } from "./guards.ts";
import { grantOn } from "./maintainers.ts";
import { whyNotReopen } from "./state.ts";
import { findPullById, touchPull } from "./store.ts";
import { saveComparison } from "./sync/apply.ts";
import { type Comparison, compare } from "./sync/compare.ts";
import { setPullRef } from "./sync/pull-refs.ts";
import { queueSettling, unsettled } from "./sync/queue.ts";
import { followBranches, type SettleContext } from "./sync/settle.ts";
import { assertCurrent, branchMoved } from "./sync/tips.ts";
import { type Pull, urgency } from "./tables.ts";

type Changes = Schemas["PullRequestChanges"];

const newBaseOf = (pull: Pull, { base = pull.base_ref }: Changes): string | undefined =>
  shortName(base) === pull.base_ref ? undefined : base;

/** The git work for `editPull`, before its transaction. It gives the comparison with a new base. */
export async function prepareEdit(
  context: SettleContext & { actor: Account },
  repo: Repo,
  stored: Pull,
  changes: Changes,
): Promise<Comparison | undefined> {
  const db = context.services.store.read;
  const pull = await followBranches(context, stored);
  // The transaction judges that, and need not walk the history then.
  if (changes.state === "open" && !pull.is_open && !pull.merged_at) await whyNotReopen(db, pull);
  const ref = newBaseOf(pull, changes);
  if (ref === undefined) return undefined;
  assertAuthorOrWriter(context.actor, repo, pull);
  if (!pull.is_open) throw refused("Cannot change the base branch of a closed pull request.", "base");
  const { name, sha } = await findBranch(db, repo, ref, "base");
  const comparison = await compare(
    context,
    { repoId: repo.id, base: sha, headRepoId: repo.id, head: pull.head_sha },
    pull,
  );
  if (!comparison) throw refused(`The ${pull.head_ref} branch has no history in common with ${name}`, "base");
  if (comparison.columns.commits_count > 0) return comparison;
  throw refused(`There are no new commits between base branch '${name}' and head branch '${pull.head_ref}'`, "base");
}

async function changeBase(
  tx: WriteContext<Account>,
  repo: Repo,
  before: Pull,
  ref: string,
  comparison: Comparison | undefined,
): Promise<Pull> {
  const { db, actor, now } = tx;
  assertAuthorOrWriter(actor, repo, before);
  const { name } = await findBranch(db, repo, ref, "base");
  if (!before.is_open || comparison?.columns.head_sha !== before.head_sha) throw branchMoved("Head");
  await assertCurrent(db, before, "head");
  await assertNoOtherOpen(db, { ...before, base_ref: name });
  const moved = await touchPull(tx, before, {
    ...unsettled,
    base_ref: name,
    base_at_push: null,
    urgency: urgency.headMoved,
  });
  const pull = await saveComparison(tx, moved, comparison);
  await setPullRef(tx, pull, "merge", null);
  await queueSettling(db, repo.id, now);
  const from = { ref: before.base_ref, sha: before.base_sha };
  await tx.emit({ type: "pull.base_changed", repo, pull, from, automatic: false });
  return pull;
}

/** Only the author opens the head to maintainers. They may give that up themselves. */
async function changeGrant(
  tx: WriteContext<Account>,
  { visibility }: Viewer,
  repo: Repo,
  pull: Pull,
  wanted: boolean,
): Promise<Pull> {
  assertAuthorOrWriter(tx.actor, repo, pull);
  if (!pull.is_open || pull.head_repo_id === repo.id) return pull;
  const isAuthor = tx.actor.id === pull.author_id;
  const fork = isAuthor ? await findRepoById(tx.db, visibility, pull.head_repo_id ?? 0) : undefined;
  const maintainer_can_modify = grantOn(repo, fork, wanted);
  return maintainer_can_modify === pull.maintainer_can_modify ? pull : touchPull(tx, pull, { maintainer_can_modify });
}

export async function editPull(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  before: Pull,
  changes: Changes,
  prepared: Comparison | undefined,
  links: Pick<Schemas["IssueChanges"], "labels" | "assignees" | "milestone"> = {},
): Promise<Pull> {
  const { title, body, state, maintainer_can_modify: grant } = changes;
  const ref = newBaseOf(before, changes);
  const rebased = ref === undefined ? before : await changeBase(tx, repo, before, ref, prepared);
  await editIssue(tx, viewer.visibility, repo, rebased, { title, body, state, ...links });
  const pull = found(await findPullById(tx.db, before.id));
  const isSame = grant === undefined || grant === Boolean(pull.maintainer_can_modify);
  return isSame ? pull : changeGrant(tx, viewer, repo, pull, grant);
}
