import type { OperationId } from "@forgeline/contract";
import { Invalid, Refusal } from "../../../kernel/errors.ts";
import { type GraphqlContext, maxPageSize, nodeWith, resolved, type Typed } from "../../../kernel/graphql/index.ts";
import type { Actor } from "../../../kernel/write.ts";
import type { InRepo, Repo } from "../../repos/index.ts";
import { assertIssueAccess } from "../guards.ts";
import type { Issue } from "../tables.ts";

/** For the `viewerCan…` fields: whether the operation's rule and a use case's own `check` would let the caller write. */
export async function mayWrite(
  context: GraphqlContext,
  operation: OperationId,
  issue: InRepo<Issue>,
  check?: (actor: Actor) => void,
): Promise<boolean> {
  const { viewer } = context;
  if (!viewer.actor || !(await context.may(operation, { repo: issue.repo }))) return false;
  try {
    assertIssueAccess(viewer, issue.repo, issue, "write");
    check?.(viewer.actor);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The rules of REST take the permission for either kind, so this checks that the token has the right one. */
export function writable<Target extends InRepo<Issue>>({ viewer }: GraphqlContext, issue: Target): Target {
  assertIssueAccess(viewer, issue.repo, issue, "write");
  return issue;
}

export const issueTarget = async (context: GraphqlContext, id: string): Promise<Typed<"Issue">> =>
  writable(context, await context.node(id, "Issue"));

export const conversationTarget = async (
  context: GraphqlContext,
  id: string,
): Promise<Typed<"Issue" | "PullRequest">> => writable(context, await context.node(id, "Issue", "PullRequest"));

function eachOf<Value>(ids: string[], field: string, load: (id: string) => Promise<Value>): Promise<Value[]> {
  if (ids.length > maxPageSize) throw new Invalid({ field, message: `${field} takes at most ${maxPageSize} ids.` });
  return Promise.all(ids.map(load));
}

async function nodeOf<Name extends "Label" | "Milestone">(
  context: GraphqlContext,
  repo: Repo,
  id: string,
  type: Name,
): Promise<Typed<Name>> {
  const node = await context.node(id, type);
  return resolved(node.repo_id === repo.id ? node : undefined, nodeWith(id));
}

export const labelNames = (context: GraphqlContext, repo: Repo, ids: string[]): Promise<string[]> =>
  eachOf(ids, "labelIds", async (id) => (await nodeOf(context, repo, id, "Label")).name);

export const assigneeLogins = (context: GraphqlContext, ids: string[]): Promise<string[]> =>
  eachOf(ids, "assigneeIds", async (id) => (await context.node(id, "User", "Bot")).login);

interface LinkIds {
  labelIds?: string[] | null;
  assigneeIds?: string[] | null;
  milestoneId?: string | null;
  projectIds?: string[] | null;
}

/** The ids in a mutation's input as the `labels`, `assignees` and `milestone` of a REST body. */
export async function linksBody(
  context: GraphqlContext,
  repo: Repo,
  { labelIds, assigneeIds, milestoneId, projectIds }: LinkIds,
): Promise<{ labels?: string[]; assignees?: string[]; milestone?: number | null }> {
  if (projectIds?.length) throw new Invalid({ field: "projectIds", message: "This server has no projects." });
  const noMilestone = milestoneId === undefined ? undefined : null;
  return {
    labels: labelIds ? await labelNames(context, repo, labelIds) : undefined,
    assignees: assigneeIds ? await assigneeLogins(context, assigneeIds) : undefined,
    milestone: milestoneId ? (await nodeOf(context, repo, milestoneId, "Milestone")).number : noMilestone,
  };
}
