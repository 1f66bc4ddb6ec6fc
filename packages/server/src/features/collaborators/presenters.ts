import type { Schemas } from "@forgeline/contract";
import { roleNames } from "../../domain/access/repo-roles.ts";
import { coarseRoleNames } from "../../domain/collaborators.ts";
import { userFields } from "../../http/presenters/accounts.ts";
import { presentPermissions } from "../../http/presenters/repositories.ts";
import type { View } from "../../http/view.ts";
import type { Collaborator } from "./store.ts";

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
