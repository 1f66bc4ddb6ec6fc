import type {
  CheckRunIsRequiredArgs,
  MergePullRequestInput,
  PullRequestMergeMethod,
} from "@forgeline/contract/graphql";
import { found, Invalid } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  lower,
  mutation,
  type Resolvers,
  resolved,
  upper,
} from "../../../kernel/graphql/index.ts";
import { asActor, identityOf, loadActor } from "../../accounts/index.ts";
import { slowRead } from "../../refs/index.ts";
import type { InRepo, Repo } from "../../repos/index.ts";
import type { CommitCheck } from "../../rules/index.ts";
import { refused } from "../guards.ts";
import { autoMergeOf, disableAutoMerge, enableAutoMerge } from "../merging/auto-merge.ts";
import { mergePull, prepareMerge } from "../merging/merge.ts";
import { messageOfMerge } from "../merging/messages.ts";
import { prepareRevert, revertPull } from "../merging/revert.ts";
import { prepareBranchUpdate, updateBranch } from "../merging/update-branch.ts";
import { settlePull } from "../sync/settle.ts";
import type { Pull } from "../tables.ts";
import { judged } from "./loaders.ts";
import { loadPullNumbered } from "./pull.ts";
import { acting, byPullId, changed } from "./targets.ts";

const loadState = judged((judge, pull) => judge.stateOf(pull));
const loadRequirement = judged((judge, pull) => judge.requirementOf(pull));

async function isRequired(
  context: GraphqlContext,
  repo: Repo,
  check: Pick<CommitCheck, "kind" | "id" | "name">,
  { pullRequestId: id, pullRequestNumber: number }: CheckRunIsRequiredArgs,
): Promise<boolean> {
  if (!id && typeof number !== "number")
    throw new Invalid({ field: "pullRequestId", message: "Pass pullRequestId or pullRequestNumber." });
  const pull = id
    ? await context.node(id, "PullRequest")
    : resolved(
        await loadPullNumbered(context, { repo, number: number ?? 0 }),
        `a PullRequest with the number of ${number}`,
      );
  return pull.repo_id === repo.id && (await loadRequirement(context, { ...pull, repo }))(check);
}

async function messageLines(
  context: GraphqlContext,
  pull: InRepo<Pull>,
  method: PullRequestMergeMethod | null | undefined,
): Promise<string[]> {
  if (method === "REBASE") return [""];
  const { db, actor, now } = acting(context);
  const read = () => messageOfMerge(db, pull.repo, pull, lower(method ?? "MERGE"), identityOf(actor, now), {});
  return (await slowRead(context, read)).split("\n");
}

const mergeBody = (input: MergePullRequestInput): object => ({
  merge_method: lower(input.mergeMethod ?? "MERGE"),
  commit_title: input.commitHeadline,
  commit_message: input.commitBody,
  sha: input.expectedHeadOid ?? undefined,
});

export const resolvers = {
  Repository: { mergeQueue: () => null },
  PullRequest: {
    mergeable: ({ mergeable }) => (mergeable === null ? "UNKNOWN" : mergeable ? "MERGEABLE" : "CONFLICTING"),
    canBeRebased: ({ rebaseable }) => rebaseable === 1,
    mergeStateStatus: async (pull, _, context) => upper(await loadState(context, pull)),
    potentialMergeCommit: ({ repo, is_open, merge_commit_sha: sha }) => (is_open && sha ? { repo, sha } : null),
    merged: ({ merged_at }) => merged_at !== null,
    mergedAt: ({ merged_at }) => merged_at,
    mergedBy: ({ merged_by_id }, _, context) => loadActor(context, merged_by_id),
    mergeCommit: ({ repo, merged_at, merge_commit_sha: sha }) => (merged_at && sha ? { repo, sha } : null),
    async autoMergeRequest(pull, _, context) {
      const request = autoMergeOf(pull);
      const enabledBy = request && (await loadActor(context, pull.auto_merge_by_id));
      if (!request || !enabledBy) return null;
      return {
        mergeMethod: upper(request.merge_method),
        commitHeadline: request.commit_title,
        commitBody: request.commit_message,
        authorEmail: enabledBy.id === context.viewer.actor?.id ? request.author_email : null,
        enabledAt: request.enabled_at,
        enabledBy,
        pullRequest: pull,
      };
    },
    viewerMergeHeadlineText: async (pull, { mergeType }, context) =>
      found((await messageLines(context, pull, mergeType))[0]),
    viewerMergeBodyText: async (pull, { mergeType }, context) =>
      (await messageLines(context, pull, mergeType)).slice(1).join("\n").trim(),
    isMergeQueueEnabled: () => false,
    isInMergeQueue: () => false,
    mergeQueue: () => null,
    mergeQueueEntry: () => null,
  },
  CheckRun: {
    isRequired: ({ repo, id, name }, args, context) => isRequired(context, repo, { kind: "check_run", id, name }, args),
  },
  StatusContext: {
    isRequired: ({ repo, id, context: name }, args, context) =>
      isRequired(context, repo, { kind: "status", id, name }, args),
  },
  Mutation: {
    mergePullRequest: mutation("mergePullRequest", {
      target: byPullId,
      body: mergeBody,
      queue: ({ target }) => `merge ${target.repo_id}`,
      prepare(context) {
        const { target, body, input } = context;
        return prepareMerge(acting(context), target.repo, target, {
          ...body,
          author_email: input.authorEmail || undefined,
        });
      },
      run: async ({ tx, viewer, target, prepared }) => ({
        ...changed(target, await mergePull(tx, viewer, target.repo, target, prepared)),
        actor: asActor(tx.actor),
      }),
    }),
    enablePullRequestAutoMerge: mutation("enablePullRequestAutoMerge", {
      target: byPullId,
      body: mergeBody,
      prepare: (context) => settlePull(context, context.target),
      async run({ tx, viewer, target, body, input }) {
        const request = { ...body, author_email: input.authorEmail || undefined };
        return {
          ...changed(target, await enableAutoMerge(tx, viewer, target.repo, target, request)),
          actor: asActor(tx.actor),
        };
      },
    }),
    disablePullRequestAutoMerge: mutation("disablePullRequestAutoMerge", {
      target: byPullId,
      run: async ({ tx, target }) => ({
        ...changed(target, await disableAutoMerge(tx, target.repo, target)),
        actor: asActor(tx.actor),
      }),
    }),
    updatePullRequestBranch: mutation("updatePullRequestBranch", {
      target: byPullId,
      prepare(context) {
        const { target, input } = context;
        const update = {
          expected_head_sha: input.expectedHeadOid ?? undefined,
          method: lower(input.updateMethod ?? "MERGE"),
        };
        return prepareBranchUpdate(acting(context), target.repo, target, update);
      },
      async run({ tx, viewer, target, prepared }) {
        await updateBranch(tx, viewer, target.repo, target, prepared);
        return { pullRequest: target };
      },
    }),
    revertPullRequest: mutation("revertPullRequest", {
      target: byPullId,
      // Only for the validator: the use case chooses the branches.
      body: ({ title, body, draft }, { base_ref }) => ({
        title: title || undefined,
        body: body ?? undefined,
        draft: draft ?? undefined,
        base: base_ref,
        head: base_ref,
      }),
      prepare: (context) => prepareRevert(acting(context), context.target.repo, context.target),
      async run({ tx, viewer, target, body: { title, body, draft }, prepared }) {
        const opened = await revertPull(
          tx,
          viewer,
          target.repo,
          target,
          { title, body: body ?? undefined, draft },
          prepared,
        );
        return { pullRequest: target, revertPullRequest: { ...opened, repo: target.repo } };
      },
    }),
    enqueuePullRequest: mutation("enqueuePullRequest", {
      target: byPullId,
      run: ({ target }) => Promise.reject(refused(`No merge queue found for branch '${target.base_ref}'`)),
    }),
  },
} satisfies Resolvers;
