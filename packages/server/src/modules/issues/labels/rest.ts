import type { Schemas } from "@forgeline/contract";
import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, pageReply, type Reply } from "../../../kernel/http/handler.ts";
import { pageOfList, paginate } from "../../../platform/db/paging.ts";
import { readableKinds } from "../guards.ts";
import { milestoneByNumber } from "../milestones/queries.ts";
import { issueFor } from "../queries.ts";
import type { Label } from "../tables.ts";
import { addLabels, removeLabel, setLabels } from "./apply.ts";
import { addLabel, dropLabel, editLabel } from "./labels.ts";
import { namesOf } from "./links.ts";
import { presentLabel } from "./presenters.ts";
import { findLabel, labelsOn, selectLabels, selectMilestoneLabels } from "./queries.ts";

export const listLabels: Handler<"listLabels"> = async ({ db, repo, page, view }) =>
  pageReply(await paginate(selectLabels(db, repo.id), page), view, (label) => presentLabel(label, repo, view));

export const createLabel: Handler<"createLabel"> = async ({ tx, repo, body, view }) => {
  const label = presentLabel(await addLabel(tx, repo.id, body), repo, view);
  return { status: 201, body: label, headers: { Location: label.url } };
};

export const getLabel: Handler<"getLabel"> = async ({ db, repo, params, view }) => ({
  status: 200,
  body: presentLabel(found(await findLabel(db, repo.id, params.name)), repo, view),
});

export const updateLabel: Handler<"updateLabel"> = async ({ tx, db, repo, params, body, view }) => {
  const before = found(await findLabel(db, repo.id, params.name));
  return { status: 200, body: presentLabel(await editLabel(tx, before, body), repo, view) };
};

export const deleteLabel: Handler<"deleteLabel"> = async ({ tx, db, repo, params }) => {
  await dropLabel(tx, found(await findLabel(db, repo.id, params.name)));
  return { status: 204 };
};

export const listMilestoneLabels: Handler<"listMilestoneLabels"> = async ({ db, viewer, repo, params, page, view }) => {
  const milestone = await milestoneByNumber(db, repo.id, params.milestone_number);
  const labels = await paginate(selectMilestoneLabels(db, milestone, readableKinds(viewer, repo)), page);
  return pageReply(labels, view, (label) => presentLabel(label, repo, view));
};

export const listIssueLabels: Handler<"listIssueLabels"> = async (context) => {
  const { db, repo, params, page, view } = context;
  const { id } = await issueFor(context, params.issue_number, "read");
  return pageReply(pageOfList(await labelsOn(db, id), page), view, (label) => presentLabel(label, repo, view));
};

function namesIn(body: Schemas["IssueLabels"]): string[] {
  if (typeof body === "string") return [body];
  return namesOf(Array.isArray(body) ? body : (body.labels ?? []));
}

const labelsReply = (
  { repo, view }: Pick<Context<"addIssueLabels">, "repo" | "view">,
  labels: Label[],
): Reply<"addIssueLabels"> => ({ status: 200, body: labels.map((label) => presentLabel(label, repo, view)) });

export const addIssueLabels: Handler<"addIssueLabels"> = async (context) => {
  const issue = await issueFor(context, context.params.issue_number, "write");
  return labelsReply(context, await addLabels(context.tx, context.repo, issue, namesIn(context.body)));
};

export const setIssueLabels: Handler<"setIssueLabels"> = async (context) => {
  const issue = await issueFor(context, context.params.issue_number, "write");
  return labelsReply(context, await setLabels(context.tx, context.repo, issue, namesIn(context.body)));
};

export const removeIssueLabel: Handler<"removeIssueLabel"> = async (context) => {
  const issue = await issueFor(context, context.params.issue_number, "write");
  return labelsReply(context, await removeLabel(context.tx, context.repo, issue, context.params.name));
};

export const clearIssueLabels: Handler<"clearIssueLabels"> = async (context) => {
  await setLabels(context.tx, context.repo, await issueFor(context, context.params.issue_number, "write"), []);
  return { status: 204 };
};
