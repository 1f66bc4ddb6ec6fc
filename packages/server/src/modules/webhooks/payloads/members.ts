import { found } from "../../../kernel/errors.ts";
import { fullVisibility, roleNames } from "../../access/index.ts";
import { presentOrgSummary } from "../../accounts/index.ts";
import { findTeam, presentInvitation, presentTeam } from "../../orgs/index.ts";
import { coarseRoleNames, presentPermissions, repoById } from "../../repos/index.ts";
import { inDialect, loadUser, type Payload, type PayloadContext, repositoryOf } from "./context.ts";

export const member: Payload<"member"> = async (data, context) => {
  const common = { action: data.action, member: await loadUser(context, data.userId) };
  if (data.action === "removed") return common;
  const to = roleNames[data.role];
  const changes =
    data.action === "added"
      ? { permission: { to: coarseRoleNames[data.role] }, role_name: { to } }
      : { permission: { from: roleNames[data.before], to }, old_permission: { from: coarseRoleNames[data.before] } };
  return { ...common, changes };
};

export const loadTeam = async ({ db, owner, view }: PayloadContext, id: number): Promise<object> =>
  presentTeam(found(await findTeam(db, fullVisibility, owner.id, id)), owner.login, view);

export const membership: Payload<"membership"> = async ({ action, teamId, userId }, context) => ({
  action,
  scope: "team",
  member: await loadUser(context, userId),
  team: await loadTeam(context, teamId),
});

export const team: Payload<"team"> = async (data, context) => {
  const common = { action: data.action, team: await loadTeam(context, data.teamId) };
  if ("changes" in data) return { ...common, changes: data.changes };
  if (!("repoId" in data)) return common;
  const repository = repositoryOf(await repoById(context.db, data.repoId), context.view);
  return {
    ...common,
    repository: { ...repository, permissions: presentPermissions(data.role) },
    changes: "before" in data ? { repository: { permissions: { from: presentPermissions(data.before) } } } : undefined,
  };
};

export const organization: Payload<"organization"> = async (data, context) => {
  const { action } = data;
  if (action === "deleted") return { action };
  if (action === "member_invited") {
    const { invitation } = data;
    return {
      action,
      invitation: inDialect(context.view, "OrganizationInvitation", presentInvitation(invitation, context.view)),
      user: invitation.user_id === null ? undefined : await loadUser(context, invitation.user_id),
    };
  }
  const user = await loadUser(context, data.userId);
  const organization_url = presentOrgSummary(context.owner, context.view).url;
  const state = action === "member_added" ? "active" : "inactive";
  const url = `${organization_url}/memberships/${user.login}`;
  return { action, membership: { url, state, role: data.role, organization_url, user } };
};
