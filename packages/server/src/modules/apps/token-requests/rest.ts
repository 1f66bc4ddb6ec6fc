import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { revokeGrant, revokeGrants } from "./grants.ts";
import { presentRequestedRepo, presentTokenGrant, presentTokenRequest } from "./presenters.ts";
import { orgTokens, requestedRepos } from "./queries.ts";
import { reviewRequest, reviewRequests } from "./requests.ts";

export const listTokenRequests: Handler<"listTokenRequests"> = async ({ db, org, query, page, view, now }) =>
  pageReply(await orgTokens(db, org, "pending", query, page), view, (row) => presentTokenRequest(row, org, now, view));

export const reviewTokenRequests: Handler<"reviewTokenRequests"> = async ({ tx, org, body }) => {
  await reviewRequests(tx, org, body.pat_request_ids, body.action);
  return { status: 202, body: {} };
};

export const reviewTokenRequest: Handler<"reviewTokenRequest"> = async ({ tx, org, params, body }) => {
  await reviewRequest(tx, org, params.pat_request_id, body.action);
  return { status: 204 };
};

export const listTokenRequestRepos: Handler<"listTokenRequestRepos"> = async (context) => {
  const { db, viewer, org, params, page, view } = context;
  return pageReply(
    await requestedRepos(db, viewer.visibility, org, "pending", params.pat_request_id, page),
    view,
    presentRequestedRepo,
  );
};

export const listTokenGrants: Handler<"listTokenGrants"> = async ({ db, org, query, page, view, now }) =>
  pageReply(await orgTokens(db, org, "approved", query, page), view, (row) => presentTokenGrant(row, org, now, view));

export const revokeTokenGrants: Handler<"revokeTokenGrants"> = async ({ tx, org, body }) => {
  await revokeGrants(tx, org, body.pat_ids);
  return { status: 202, body: {} };
};

export const revokeTokenGrant: Handler<"revokeTokenGrant"> = async ({ tx, org, params }) => {
  await revokeGrant(tx, org, params.pat_id);
  return { status: 204 };
};

export const listTokenGrantRepos: Handler<"listTokenGrantRepos"> = async ({ db, viewer, org, params, page, view }) =>
  pageReply(
    await requestedRepos(db, viewer.visibility, org, "approved", params.pat_id, page),
    view,
    presentRequestedRepo,
  );
