import { found, Invalid, NotFound } from "../../../kernel/errors.ts";
import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { presentUser } from "../../accounts/index.ts";
import { findOrgRole } from "../organizations.ts";
import { removeMember, setMembershipPublic } from "./membership.ts";
import { callerRole, isPublicMember, membersOf } from "./queries.ts";

export const listOrgMembers: Handler<"listOrgMembers"> = async ({ db, org, viewer, query, page, view }) => {
  const ownRole = callerRole(org, viewer);
  if (query.filter !== "all" && ownRole !== "admin") {
    throw new Invalid({ field: "filter", code: "invalid", message: "Only owners can use this filter." });
  }
  // The server has no two-factor authentication.
  if (query.filter === "2fa_insecure") return { status: 200, body: [], total: 0 };
  return pageReply(await membersOf(db, org.id, { onlyPublic: !ownRole, role: query.role }, page), view, presentUser);
};

export const checkOrgMember: Handler<"checkOrgMember"> = async ({ db, org, account, viewer, view }) => {
  if (!callerRole(org, viewer)) {
    const Location = `${view.api}/orgs/${org.login}/public_members/${encodeURIComponent(account.login)}`;
    return { status: 302, headers: { Location } };
  }
  found(await findOrgRole(db, org.id, account.id));
  return { status: 204 };
};

export const removeOrgMember: Handler<"removeOrgMember"> = async ({ tx, org, account }) => {
  await removeMember(tx, org.id, account.id);
  return { status: 204 };
};

export const listPublicOrgMembers: Handler<"listPublicOrgMembers"> = async ({ db, org, page, view }) =>
  pageReply(await membersOf(db, org.id, { onlyPublic: true, role: "all" }, page), view, presentUser);

export const checkPublicOrgMember: Handler<"checkPublicOrgMember"> = async ({ db, org, account }) => {
  if (!(await isPublicMember(db, org.id, account.id))) throw new NotFound();
  return { status: 204 };
};

export const publicizeOrgMembership: Handler<"publicizeOrgMembership"> = async ({ tx, org, account }) => {
  await setMembershipPublic(tx, org.id, account.id, true);
  return { status: 204 };
};

export const concealOrgMembership: Handler<"concealOrgMembership"> = async ({ tx, org, account }) => {
  await setMembershipPublic(tx, org.id, account.id, false);
  return { status: 204 };
};
