import { found } from "../../../kernel/errors.ts";
import {
  type GraphqlContext,
  lower,
  mutation,
  type Nodes,
  type Resolvers,
  resolved,
  upper,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { asActor } from "../../accounts/index.ts";
import { type InRepo, loadRepo, nodeInRepo } from "../../repos/index.ts";
import { assertMayDelete, deleteIssue } from "../delete.ts";
import { editIssue } from "../edit.ts";
import { setLock } from "../lock.ts";
import { openIssue } from "../open.ts";
import { attachSubIssue } from "../relations/sub-issues.ts";
import type { Issue } from "../tables.ts";
import { transferIssue } from "../transfer.ts";
import { conversationTarget, issueTarget, linksBody, mayWrite } from "./access.ts";
import { issuesOfAuthor, issuesOfRepo } from "./lists.ts";
import { loadIssue, loadIssueNumbered } from "./loaders.ts";
import { conversationFields, lockReasons, projectFields, reactableInIssue } from "./shared-fields.ts";
import { templateNamed } from "./templates.ts";
import { typeNameOf } from "./types.ts";

type IssueSource = InRepo<Issue>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Issue: IssueSource;
  }
}

const unlessPull = (issue: InRepo<Issue> | undefined): InRepo<Issue> | undefined =>
  issue?.is_pull ? undefined : issue;

export const nodes = {
  Issue: nodeInRepo("I", async (context, id) => unlessPull(await loadIssue(context, id))),
} satisfies Nodes;

const byIssueId = ({ issueId }: { issueId: string }, context: GraphqlContext) => issueTarget(context, issueId);
const byLockableId = ({ lockableId }: { lockableId: string }, context: GraphqlContext) =>
  conversationTarget(context, lockableId);

export const resolvers = {
  Repository: {
    issue: async (repo, { number }, context) =>
      resolved(unlessPull(await loadIssueNumbered(context, repo, number)), `an Issue with the number of ${number}`),
    issues: (repo, args, context) => issuesOfRepo({ id: repo.id, repo }, args, context),
  },
  User: {
    issues: ({ id }, args, context) =>
      issuesOfAuthor(context, id, args).map(async (issue) => ({
        ...issue,
        repo: found(await loadRepo(context, issue.repo_id)),
      })),
  },
  Issue: {
    ...conversationFields,
    ...projectFields,
    ...reactableInIssue("Issue", {
      column: "issue_id",
      table: "issues",
      prefix: "I",
      operation: "createIssueReaction",
    }),
    id: ({ repo, id, is_pull }) => nodeId(is_pull ? "PR" : "I", repo.id, id),
    state: ({ state }) => upper(state),
    stateReason: ({ state_reason }) => state_reason && upper(state_reason),
    viewerCanDelete: (issue, _, context) => mayWrite(context, "updateIssue", issue, () => assertMayDelete(issue.repo)),
  },
  Mutation: {
    createIssue: mutation("createIssue", {
      target: ({ repositoryId }, context) => context.node(repositoryId, "Repository"),
      body: async (input, repo, context) => ({
        title: input.title,
        body: input.body,
        type: await typeNameOf(context, repo, input.issueTypeId),
        ...(await linksBody(context, repo, input)),
      }),
      prepare: (context) => templateNamed(context, context.target, context.input.issueTemplate),
      async run({ tx, viewer, target: repo, body, input: { parentIssueId }, node, prepared: template }) {
        const parent = parentIssueId && (await node(parentIssueId, "Issue"));
        const { issue } = await openIssue(tx, viewer.visibility, repo, body, { template });
        const other = { ...issue, repo };
        return { issue: parent ? (await attachSubIssue(tx, viewer, { issue: parent, other })).other : other };
      },
    }),
    updateIssue: mutation("updateIssue", {
      target: ({ id }, context) => issueTarget(context, id),
      body: async (input, { repo }, context) => ({
        title: input.title ?? undefined,
        body: input.body ?? undefined,
        state: input.state ? lower(input.state) : undefined,
        type: await typeNameOf(context, repo, input.issueTypeId),
        ...(await linksBody(context, repo, input)),
      }),
      run: async ({ tx, viewer, target, body }) => ({
        issue: { ...target, ...(await editIssue(tx, viewer.visibility, target.repo, target, body)) },
        actor: asActor(tx.actor),
      }),
    }),
    closeIssue: mutation("closeIssue", {
      target: byIssueId,
      body: ({ stateReason, duplicateIssueId }) => ({
        state: "closed",
        state_reason: stateReason ? lower(stateReason) : duplicateIssueId ? "duplicate" : undefined,
      }),
      async run({ tx, viewer, target, body, input: { duplicateIssueId }, node }) {
        const duplicateOfId = duplicateIssueId ? (await node(duplicateIssueId, "Issue")).id : undefined;
        const closed = await editIssue(tx, viewer.visibility, target.repo, target, body, { duplicateOfId });
        return { issue: { ...target, ...closed } };
      },
    }),
    reopenIssue: mutation("reopenIssue", {
      target: byIssueId,
      run: async ({ tx, viewer, target }) => ({
        issue: { ...target, ...(await editIssue(tx, viewer.visibility, target.repo, target, { state: "open" })) },
      }),
    }),
    deleteIssue: mutation("deleteIssue", {
      target: byIssueId,
      async run({ tx, target }) {
        await deleteIssue(tx, target.repo, target);
        return { repository: target.repo };
      },
    }),
    transferIssue: mutation("transferIssue", {
      target: byIssueId,
      async run({ tx, target, input, node, allow }) {
        const repo = await node(input.repositoryId, "Repository");
        await allow("createIssue", { repo });
        const options = { createLabelsIfMissing: input.createLabelsIfMissing ?? false };
        return { issue: { ...(await transferIssue(tx, target.repo, target, repo, options)), repo } };
      },
    }),
    lockLockable: mutation("lockLockable", {
      target: byLockableId,
      async run({ tx, target, input: { lockReason } }) {
        const locked = await setLock(tx, target.repo, target, { reason: lockReason ? lockReasons[lockReason] : null });
        return { lockedRecord: { ...target, ...locked }, actor: asActor(tx.actor) };
      },
    }),
    unlockLockable: mutation("unlockLockable", {
      target: byLockableId,
      run: async ({ tx, target }) => ({
        unlockedRecord: { ...target, ...(await setLock(tx, target.repo, target, null)) },
        actor: asActor(tx.actor),
      }),
    }),
  },
} satisfies Resolvers;
