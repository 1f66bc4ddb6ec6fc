import type { Handler } from "../../../kernel/http/handler.ts";
import { presentIssueType } from "./presenters.ts";
import { issueTypeById, typesOfOrg } from "./queries.ts";
import { addIssueType, editIssueType, removeIssueType } from "./types.ts";

export const listIssueTypes: Handler<"listIssueTypes"> = async ({ db, org }) => ({
  status: 200,
  body: (await typesOfOrg(db, org.id)).map(presentIssueType),
});

export const createIssueType: Handler<"createIssueType"> = async ({ tx, org, body }) => ({
  status: 200,
  body: presentIssueType(await addIssueType(tx, org.id, body)),
});

export const updateIssueType: Handler<"updateIssueType"> = async ({ tx, db, org, params, body }) => ({
  status: 200,
  body: presentIssueType(await editIssueType(tx, await issueTypeById(db, org.id, params.issue_type_id), body)),
});

export const deleteIssueType: Handler<"deleteIssueType"> = async ({ tx, db, org, params }) => {
  await removeIssueType(tx, await issueTypeById(db, org.id, params.issue_type_id));
  return { status: 204 };
};
