import { found } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { pullOf } from "../lookup.ts";
import { presentPulls } from "../presenters.ts";
import { requestReviews, withdrawRequests } from "./requests.ts";

export const listRequestedReviewers: Handler<"listRequestedReviewers"> = async (context) => {
  const shown = found((await presentPulls(context, [await pullOf(context)]))[0]);
  return { status: 200, body: { users: shown.requested_reviewers, teams: shown.requested_teams } };
};

export const requestReviewers: Handler<"requestReviewers"> = async (context) => {
  const { tx, viewer, repo, body } = context;
  const pull = await requestReviews(tx, viewer, repo, await pullOf(context), body);
  return { status: 201, body: found((await presentPulls(context, [pull]))[0]) };
};

export const removeRequestedReviewers: Handler<"removeRequestedReviewers"> = async (context) => {
  const { tx, viewer, repo, body } = context;
  const pull = await withdrawRequests(tx, viewer, repo, await pullOf(context), body);
  return { status: 200, body: found((await presentPulls(context, [pull]))[0]) };
};
