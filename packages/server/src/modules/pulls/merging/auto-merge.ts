import { Forbidden, Invalid } from "../../../kernel/errors.ts";
import type { Site, WriteContext } from "../../../kernel/write.ts";
import { repoRole, type Viewer } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { assertIssuesWritable } from "../../issues/index.ts";
import { optionsOf, type Repo } from "../../repos/index.ts";
import { mayChangeWorkflows, methodRefusal } from "../../rules/index.ts";
import { assertAuthorOrWriter } from "../guards.ts";
import { touchPull } from "../store.ts";
import { assertCurrent } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import { queueAutoMerges } from "./auto-merge-queue.ts";
import { type Grant, grantOf } from "./closing.ts";
import { mergerOf } from "./commits.ts";
import type { MergeInput } from "./merge.ts";
import { allowedMethods, type MergeMethod, mergeableStateOf } from "./state.ts";

export interface AutoMerge {
  merge_method: MergeMethod;
  commit_title: string | null;
  commit_message: string | null;
  author_email?: string | undefined;
  enabled_at: string;
  /** The token that enabled it could. */
  may_change_workflows: boolean;
  /** That token's, for closing keywords. */
  grant: Grant;
  /** Tells which URLs after a closing keyword are this server's. */
  site: Site | undefined;
}

export const autoMergeOf = ({ auto_merge, auto_merge_by_id }: Pull): AutoMerge | undefined =>
  auto_merge && auto_merge_by_id ? JSON.parse(auto_merge) : undefined;

const refusal = (message: string, field?: string): Invalid => new Invalid({ field, message }, message);

/** Call `settlePull` before the transaction. Enabling it again replaces the method, the text and the enabler. */
export async function enableAutoMerge(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  before: Pull,
  input: MergeInput,
): Promise<Pull> {
  const { db, actor, now, site } = tx;
  const { merge_method = "merge", commit_title = null, commit_message = null, author_email, sha } = input;
  assertIssuesWritable(repo, before);
  if (repo.role < repoRole.write) throw new Forbidden("Must have push access to repository");
  if (!optionsOf(repo).allow_auto_merge) throw refusal("Auto merge is not allowed for this repository");
  if (!before.is_open) throw refusal("The pull request is closed.");
  if (!allowedMethods(repo).includes(merge_method)) throw refusal(methodRefusal(merge_method), "merge_method");
  await mergerOf(db, actor, now, input);
  await assertCurrent(db, before);
  if (sha && sha.toLowerCase() !== before.head_sha) throw refusal("Head branch was modified.", "sha");
  // Clients recognize this sentence, and then merge by themselves.
  const state = await mergeableStateOf({ db, repo, actor, now }, before);
  if (state === "clean" || state === "unstable") throw refusal(`Pull request is in ${state} status`);

  const may_change_workflows = mayChangeWorkflows({ token: viewer });
  const request: AutoMerge = {
    merge_method,
    commit_title,
    commit_message,
    author_email,
    enabled_at: now,
    may_change_workflows,
    grant: grantOf(viewer),
    site,
  };
  const pull = await touchPull(tx, before, { auto_merge: JSON.stringify(request), auto_merge_by_id: actor.id });
  await tx.emit({ type: "pull.auto_merge_enabled", repo, pull, method: merge_method });
  await queueAutoMerges(db, repo.id, now);
  return pull;
}

/** Checks no access. */
export async function cancelAutoMerge(tx: WriteContext, repo: Repo, before: Pull, reason: string): Promise<Pull> {
  if (!autoMergeOf(before) || before.merged_at) return before;
  const pull = await touchPull(tx, before, { auto_merge: null, auto_merge_by_id: null });
  await tx.emit({ type: "pull.auto_merge_disabled", repo, pull, reason });
  return pull;
}

export function disableAutoMerge(tx: WriteContext<Account>, repo: Repo, pull: Pull): Promise<Pull> {
  assertIssuesWritable(repo, pull);
  assertAuthorOrWriter(tx.actor, repo, pull);
  return cancelAutoMerge(tx, repo, pull, "Manually disabled by user");
}
