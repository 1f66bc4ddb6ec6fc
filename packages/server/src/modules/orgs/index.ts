// Organizations, with their settings, members, invitations, teams and organization roles.
// An organization is a row in `accounts` plus one in `organizations`. A user joins by accepting an invitation, which
// can name teams. Teams nest, and a child team's members get all that its parent has; `team_lineage` pairs each team
// with its ancestors, so that no query recurses. A use case that gives or takes access ends with an `access.*` event.

export { createOrg } from "./create.ts";
export { loadOrg, loadTeam } from "./loaders.ts";
export { presentInvitation } from "./members/invitation-presenters.ts";
export type { Invitation } from "./members/invitation-queries.ts";
export { setMembershipPublic, setOrgMember } from "./members/membership.ts";
export { callerRole, membersOf } from "./members/queries.ts";
export { orgsModule } from "./module.ts";
export { findOrg, findOrgRole, type Org } from "./organizations.ts";
export { assignOrgRole } from "./roles/assignments.ts";
export { holdsRoleWith, organizationRoles, securityManager } from "./roles/roles.ts";
export { defaultBranch, membersMayCreate, type OrgSettings, orgSettings, pickSettings } from "./settings/settings.ts";
export { changeOrgSettings, setDefaultRole } from "./settings/update.ts";
export type { OrgRole, TeamRole, TeamRow } from "./tables.ts";
export { createTeam } from "./teams/create.ts";
export { memberRole, selectMembers } from "./teams/member-queries.ts";
export { setTeamMember } from "./teams/membership.ts";
export { moveTeam } from "./teams/nesting.ts";
export { inheritedGrants, teamsOf } from "./teams/queries.ts";
export { setTeamRepo, unsetTeamRepo } from "./teams/repo-grants.ts";
export { presentTeam } from "./teams/team-presenters.ts";
export { findTeam, inTeam, selectTeams, type Team, teamVisibleTo, type ViewedTeam } from "./teams/teams.ts";
