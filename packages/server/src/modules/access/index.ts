// Who is calling, and what they may see and do. It owns no tables.
// A `Viewer` is the authenticated caller. Its `Visibility` says whose roles count and how far the token reaches, and
// `visibleTo` turns that into the SQL condition that every query on repositories needs. A user's role on a repository
// is the highest that any grant gives. It is computed in SQL each time, and never stored.

export { archivedRefusal, covers, lockedRefusal, notAccessible, suspendedRefusal, tokenGrants } from "./authorize.ts";
export { inEnterprise } from "./enterprise-membership.ts";
export {
  checkPermissions,
  checkScopes,
  checkWorkflowPermissions,
  holdsLevel,
  levelsFrom,
  narrowPermissions,
  type Permissions,
} from "./grants.ts";
export { accessModule } from "./module.ts";
export {
  type Affiliations,
  affiliatedWith,
  type GrantedRole,
  grantedRole,
  hasAccess,
  hasRoleOn,
  permissionNames,
  type RepoRole,
  type RepoRoleName,
  readableBy,
  repoRole,
  repoRoleByAnyName,
  roleNames,
} from "./repo-roles.ts";
export { anonymous, type Budget, type Viewer } from "./viewer.ts";
export {
  coversAccount,
  fullVisibility,
  orgRoleOf,
  publicVisibility,
  reachesRepo,
  repoRoleOf,
  type Visibility,
  visibleTo,
} from "./visibility.ts";
