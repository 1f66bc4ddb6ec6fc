import { NotFound } from "../../../kernel/errors.ts";
import type { Context, Handler, Reply } from "../../../kernel/http/handler.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { anonymous } from "../../access/index.ts";
import { presentRepo } from "../../repos/index.ts";
import { readableIssue } from "../lists.ts";
import { issueUrl } from "../presenters.ts";
import { issueFor } from "../queries.ts";
import { issueBody, withRepositories } from "../replies.ts";
import type { Issue } from "../tables.ts";
import { addBlocker, removeBlocker } from "./dependencies.ts";
import type { Relation } from "./kinds.ts";
import { readableIssueById, relatedTo } from "./queries.ts";
import type { Pair } from "./relate.ts";
import { attachSubIssue, detachSubIssue, moveSubIssue } from "./sub-issues.ts";

type OnIssue = Pick<Context<"getParentIssue">, "db" | "viewer" | "view" | "repo" | "params">;

/** Their repositories lack the fields that depend on the caller. */
const presentRelated = (context: OnIssue, issues: Issue[]): ReturnType<typeof withRepositories> =>
  withRepositories(context, issues, (repo) =>
    presentRepo({ ...repo, viewer_manages_security: 0 }, { ...context.view, viewer: anonymous }),
  );

const listOf =
  (relation: Relation) =>
  async (context: Context<"listSubIssues">): Promise<Reply<"listSubIssues">> => {
    const { db, viewer, params, page } = context;
    const issue = await issueFor(context, params.issue_number, "read");
    const { rows, total } = await paginate(relatedTo(db, issue, relation, readableIssue(viewer)), page);
    return { status: 200, body: await presentRelated(context, rows), total };
  };

export const listSubIssues: Handler<"listSubIssues"> = listOf("sub_issue");
export const listBlockedBy: Handler<"listBlockedBy"> = listOf("blocked_by");
export const listBlocking: Handler<"listBlocking"> = listOf("blocking");

export const getParentIssue: Handler<"getParentIssue"> = async (context) => {
  const { db, viewer, params } = context;
  const issue = await issueFor(context, params.issue_number, "read");
  const [body] = await presentRelated(
    context,
    await relatedTo(db, issue, "parent_issue", readableIssue(viewer)).execute(),
  );
  if (!body) throw new NotFound("No parent issue found");
  return { status: 200, body };
};

const pairOf = async (context: OnIssue, otherId: number): Promise<Pair> => ({
  issue: { ...(await issueFor(context, context.params.issue_number, "write")), repo: context.repo },
  other: await readableIssueById(context.db, context.viewer, otherId),
});

const added = async (context: OnIssue, { issue }: Pair): Promise<Reply<"addSubIssue">> => ({
  status: 201,
  body: await issueBody(context, issue),
  headers: { Location: issueUrl(issue.repo, issue.number, context.view) },
});

export const addSubIssue: Handler<"addSubIssue"> = async (context) => {
  const { tx, viewer, body } = context;
  const pair = await pairOf(context, body.sub_issue_id);
  return added(context, await attachSubIssue(tx, viewer, pair, { replaceParent: body.replace_parent }));
};

export const removeSubIssue: Handler<"removeSubIssue"> = async (context) => {
  const pair = await pairOf(context, context.body.sub_issue_id);
  await detachSubIssue(context.tx, context.viewer, pair);
  return { status: 200, body: await issueBody(context, pair.issue) };
};

export const reprioritizeSubIssue: Handler<"reprioritizeSubIssue"> = async (context) => {
  const pair = await pairOf(context, context.body.sub_issue_id);
  await moveSubIssue(context.tx, context.viewer, pair, context.body);
  return { status: 200, body: await issueBody(context, pair.issue) };
};

export const addBlockedBy: Handler<"addBlockedBy"> = async (context) =>
  added(context, await addBlocker(context.tx, context.viewer, await pairOf(context, context.body.issue_id)));

export const removeBlockedBy: Handler<"removeBlockedBy"> = async (context) => {
  const pair = await pairOf(context, context.params.issue_id);
  await removeBlocker(context.tx, context.viewer, pair);
  return { status: 200, body: await issueBody(context, pair.issue) };
};
