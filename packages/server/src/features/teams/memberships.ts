import type { Schemas } from "@forgeline/contract";
import { Forbidden, Invalid } from "../../domain/errors.ts";
import { createInvitation, findPendingInvitation, setInvitationTeam } from "../../domain/invitations.ts";
import { findOrgRole } from "../../domain/organizations.ts";
import { setTeamMember } from "../../domain/teams.ts";
import { announceTeamMember } from "../../domain/webhooks/team-news.ts";
import type { Context } from "../../http/handler.ts";

type Request = Omit<Context<"setTeamMembership">, "params">;

/** Puts a member of the organization in the team, and invites anyone else. */
export async function addOrInvite(request: Request): Promise<Omit<Schemas["TeamMembership"], "url">> {
  const { db, actor, org, team, account, body, now } = request;
  if (account.type !== "User") throw new Invalid({ field: "username", message: "Only a user can be in a team." });
  const orgRole = await findOrgRole(db, org.id, account.id);
  if (orgRole) {
    await announceTeamMember(db, team, account.id, "added");
    await setTeamMember(db, team.id, account.id, body.role);
    return { role: orgRole === "admin" ? "maintainer" : body.role, state: "active" };
  }
  if (org.viewer_role !== "admin") throw new Forbidden("Only an owner can invite someone to the organization.");
  const invitation =
    (await findPendingInvitation(db, org.id, account.id, now)) ??
    (await createInvitation(db, { orgId: org.id, invitee: account, inviterId: actor.id, role: "member" }, now));
  await setInvitationTeam(db, invitation.id, team.id, body.role);
  return { role: body.role, state: "pending" };
}
