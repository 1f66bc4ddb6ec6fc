import { userNamed } from "../../domain/accounts.ts";
import { createOrg as insertOrg, setOrgMember } from "../../domain/organizations.ts";
import { type Handler, pageReply, sinceReply } from "../../http/handler.ts";
import { presentOrgSummary } from "../../http/presenters/accounts.ts";
import { loadOrgProfile } from "../../http/presenters/organizations.ts";
import { coveredOrgsOf, orgsAfter, publicOrgsOf } from "./store.ts";

export const listOrgs: Handler<"listOrgs"> = async (context) => {
  const { db, query, page } = context;
  return sinceReply(await orgsAfter(db, query.since, page.size + 1), context, presentOrgSummary);
};

export const getOrg: Handler<"getOrg"> = async ({ db, org, view }) => ({
  status: 200,
  body: await loadOrgProfile(db, org, view),
});

export const createOrg: Handler<"createOrg"> = async ({ db, body, now, view }) => {
  const owner = await userNamed(db, body.admin, "admin");
  const org = await insertOrg(db, { login: body.login, name: body.profile_name }, now);
  await setOrgMember(db, org.id, owner.id, "admin");
  return { status: 201, body: presentOrgSummary(org, view) };
};

export const listOwnOrgs: Handler<"listOwnOrgs"> = async ({ db, viewer, actor, page, view }) =>
  pageReply(await coveredOrgsOf(db, viewer.sight, actor.id, page), view, presentOrgSummary);

export const listUserOrgs: Handler<"listUserOrgs"> = async ({ db, account, page, view }) =>
  pageReply(await publicOrgsOf(db, account.id, page), view, presentOrgSummary);
