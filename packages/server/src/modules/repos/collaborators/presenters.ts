import type { Schemas } from "@forgeline/contract";
import { found } from "../../../kernel/errors.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { urlOf, type View } from "../../../kernel/http/view.ts";
import { roleNames } from "../../access/index.ts";
import { presentUser, userFields } from "../../accounts/index.ts";
import { fullName } from "../lookup.ts";
import { presentMinimalRepo, presentPermissions } from "../presenters.ts";
import type { RepoInvitation } from "../tables.ts";
import { coarseRoleNames } from "./collaborators.ts";
import type { InvitationDetails } from "./invitation-queries.ts";
import { hasExpired } from "./invitations.ts";
import type { Collaborator } from "./queries.ts";

export function presentCollaborator({ role, ...user }: Collaborator, view: View): Schemas["Collaborator"] {
  return { ...userFields(user, view), permissions: presentPermissions(role), role_name: roleNames[role] };
}

export function presentCollaboratorPermission(user: Collaborator, view: View): Schemas["CollaboratorPermission"] {
  return {
    permission: coarseRoleNames[user.role],
    role_name: roleNames[user.role],
    user: presentCollaborator(user, view),
  };
}

export function presentInvitation(
  invitation: RepoInvitation,
  { repos, accounts }: InvitationDetails,
  view: View,
  now: string,
): Renderable<Schemas["RepositoryInvitation"]> {
  const { id, repo_id } = invitation;
  const repo = found(repos.get(repo_id));
  return {
    id,
    node_id: nodeId("RI", repo_id, id),
    repository: presentMinimalRepo(repo, view),
    invitee: presentUser(found(accounts.get(invitation.user_id)), view),
    inviter: presentUser(found(accounts.get(invitation.inviter_id)), view),
    permissions: roleNames[invitation.role],
    created_at: invitation.created_at,
    expired: hasExpired(invitation, now),
    url: urlOf(view, "acceptRepoInvitation", { invitation_id: id }),
    html_url: `${view.web}${accountPath(fullName(repo))}/invitations`,
  };
}
