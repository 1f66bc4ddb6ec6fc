import type { Permission, PermissionLevel } from "@forgeline/contract";

// Which operations each of GitHub's permissions opens. It is written apart from our contract, so that each checks the other.
// `a|b` stands for each of its choices, `*` for a parameter, and `~` for /orgs/*.

export interface IndexSection {
  permission: Permission;
  level: PermissionLevel;
  /** Another permission that opens these operations as well. */
  or?: Permission;
  /** What a token needs besides. */
  with?: Partial<Record<Permission, PermissionLevel>>;
  entries: string[];
}

const administration = "organization_administration";
const assistant = "organization_assistant_seat_management";
const assistantWrites = ["POST|DELETE ~/assistant/billing/selected_teams|selected_users"];
const assistantReads = [
  "GET ~/assistant/billing|metrics",
  "GET ~/assistant/billing/seats",
  "GET ~/members/*/assistant",
  "GET ~/team/*/assistant/metrics",
];
const policies = [
  "~/actions/permissions",
  "~/actions/permissions/artifact-and-log-retention|fork-pr-contributor-approval|fork-pr-workflows-private-repos",
  "~/actions/permissions/repositories|selected-actions|self-hosted-runners|workflow",
  "~/actions/permissions/self-hosted-runners/repositories",
];
const teamRepos = ["~/teams/*/repos/*/*", "/teams/*/repos/*/*"];

const triageReads = [
  "GET /repos/*/*/issues/events",
  "GET /repos/*/*/issues/events/*",
  "GET /repos/*/*/issues/*/events|timeline",
  "GET /repos/*/*/assignees|labels|milestones",
  "GET /repos/*/*/assignees|labels|milestones/*",
];
const triageWrites = ["POST /repos/*/*/labels|milestones", "PATCH|DELETE /repos/*/*/labels|milestones/*"];

export const permissionIndex: IndexSection[] = [
  {
    permission: "organization_custom_properties",
    level: "read",
    entries: ["GET ~/properties/schema|values", "GET ~/properties/schema/*"],
  },
  { permission: "organization_custom_properties", level: "write", entries: ["PATCH ~/properties/values"] },
  {
    permission: "organization_custom_properties",
    level: "admin",
    entries: ["PATCH ~/properties/schema", "PUT|DELETE ~/properties/schema/*"],
  },
  { permission: "repository_custom_properties", level: "write", entries: ["PATCH /repos/*/*/properties/values"] },
  { permission: "issues", level: "read", or: "pull_requests", entries: triageReads },
  { permission: "issues", level: "write", or: "pull_requests", entries: triageWrites },
  { permission: "pull_requests", level: "read", or: "issues", entries: triageReads },
  { permission: "pull_requests", level: "write", or: "issues", entries: triageWrites },
  {
    permission: "issues",
    level: "write",
    entries: [
      "POST /repos/*/*/issues",
      "PATCH /repos/*/*/issues/*",
      "POST|DELETE /repos/*/*/issues/*/assignees",
      "POST|PUT|DELETE /repos/*/*/issues/*/labels",
      "DELETE /repos/*/*/issues/*/labels/*",
      "PUT|DELETE /repos/*/*/issues/*/lock",
      "POST /repos/*/*/issues/*/sub_issues",
      "DELETE /repos/*/*/issues/*/sub_issue",
      "PATCH /repos/*/*/issues/*/sub_issues/priority",
      "POST /repos/*/*/issues/*/dependencies/blocked_by",
      "DELETE /repos/*/*/issues/*/dependencies/blocked_by/*",
    ],
  },
  {
    permission: "gists",
    level: "write",
    entries: [
      "POST /gists",
      "PATCH|DELETE /gists/*",
      "POST /gists/*/comments|forks",
      "PATCH|DELETE /gists/*/comments/*",
      "PUT|DELETE /gists/*/star",
    ],
  },
  {
    permission: "issues",
    level: "read",
    entries: ["GET /repos/*/*/issues/*/sub_issues|parent", "GET /repos/*/*/issues/*/dependencies/blocked_by|blocking"],
  },
  { permission: "issue_types", level: "read", entries: ["GET ~/issue-types"] },
  { permission: "issue_types", level: "write", entries: ["POST ~/issue-types", "PUT|DELETE ~/issue-types/*"] },
  { permission: "pull_requests", level: "write", entries: ["POST /repos/*/*/pulls", "PATCH /repos/*/*/pulls/*"] },
  { permission: "contents", level: "write", entries: ["PUT /repos/*/*/pulls/*/merge"] },
  { permission: "contents", level: "write", entries: ["POST /repos/*/*/secret-scanning/push-protection-bypasses"] },
  {
    permission: "secret_scanning_alerts",
    level: "read",
    entries: [
      "GET ~/secret-scanning/alerts",
      "GET /repos/*/*/secret-scanning/alerts",
      "GET /repos/*/*/secret-scanning/alerts/*",
      "GET /repos/*/*/secret-scanning/alerts/*/locations",
    ],
  },
  { permission: "secret_scanning_alerts", level: "write", entries: ["PATCH /repos/*/*/secret-scanning/alerts/*"] },
  {
    permission: "pull_requests",
    level: "write",
    with: { contents: "write" },
    entries: ["PUT /repos/*/*/pulls/*/update-branch"],
  },
  { permission: "pull_requests", level: "read", or: "contents", entries: ["GET /repos/*/*/pulls/*"] },
  {
    permission: "pull_requests",
    level: "read",
    entries: ["GET /repos/*/*/pulls", "GET /repos/*/*/pulls/*/commits|files|merge", "GET /repos/*/*/commits/*/pulls"],
  },
  { permission: "pull_requests", level: "read", entries: ["GET /repos/*/*/pulls/*/requested_reviewers"] },
  { permission: "pull_requests", level: "write", entries: ["POST|DELETE /repos/*/*/pulls/*/requested_reviewers"] },
  {
    permission: "pull_requests",
    level: "read",
    entries: [
      "GET /repos/*/*/pulls/comments",
      "GET /repos/*/*/pulls/comments/*",
      "GET /repos/*/*/pulls/comments/*/reactions",
      "GET /repos/*/*/pulls/*/comments|reviews",
      "GET /repos/*/*/pulls/*/reviews/*",
      "GET /repos/*/*/pulls/*/reviews/*/comments",
    ],
  },
  {
    permission: "pull_requests",
    level: "write",
    entries: [
      "PATCH|DELETE /repos/*/*/pulls/comments/*",
      "POST /repos/*/*/pulls/comments/*/reactions",
      "DELETE /repos/*/*/pulls/comments/*/reactions/*",
      "POST /repos/*/*/pulls/*/comments|reviews",
      "POST /repos/*/*/pulls/*/comments/*/replies",
      "PUT|DELETE /repos/*/*/pulls/*/reviews/*",
      "POST /repos/*/*/pulls/*/reviews/*/events",
      "PUT /repos/*/*/pulls/*/reviews/*/dismissals",
    ],
  },
  {
    permission: "deployments",
    level: "read",
    entries: ["GET /repos/*/*/deployments", "GET /repos/*/*/deployments/*/statuses"],
  },
  {
    permission: "deployments",
    level: "write",
    entries: ["POST /repos/*/*/deployments", "POST /repos/*/*/deployments/*/statuses"],
  },
  { permission: "followers", level: "read", entries: ["GET /user/followers|following", "GET /user/following/*"] },
  { permission: "followers", level: "write", entries: ["PUT|DELETE /user/following/*"] },
  { permission: "profile", level: "write", entries: ["POST|DELETE /user/social_accounts"] },
  { permission: "contents", level: "read", entries: ["GET /repos/*/*/activity"] },
  {
    permission: "security_events",
    level: "read",
    entries: [
      "GET /repos/*/*/code-scanning/alerts",
      "GET /repos/*/*/code-scanning/analyses",
      "GET /repos/*/*/code-scanning/sarifs/*",
    ],
  },
  {
    permission: "security_events",
    level: "write",
    entries: [
      "POST /repos/*/*/code-scanning/sarifs",
      "PATCH /repos/*/*/code-scanning/alerts/*",
      "DELETE /repos/*/*/code-scanning/analyses/*",
    ],
  },
  { permission: "checks", level: "write", entries: ["PATCH /repos/*/*/check-suites/preferences"] },
  {
    permission: "checks",
    level: "read",
    entries: [
      "GET /repos/*/*/check-runs|check-suites/*",
      "GET /repos/*/*/check-runs/*/annotations",
      "GET /repos/*/*/check-suites/*/check-runs",
      "GET /repos/*/*/commits/*/check-runs|check-suites",
    ],
  },
  {
    permission: "issues",
    level: "write",
    or: "pull_requests",
    entries: [
      "POST /repos/*/*/issues/*/comments|reactions",
      "PATCH|DELETE /repos/*/*/issues/comments/*",
      "POST /repos/*/*/issues/comments/*/reactions",
      "DELETE /repos/*/*/issues/*/reactions/*",
      "DELETE /repos/*/*/issues/comments/*/reactions/*",
    ],
  },
  {
    permission: "contents",
    level: "write",
    entries: [
      "POST /repos/*/*/commits/*/comments",
      "PATCH|DELETE /repos/*/*/comments/*",
      "POST /repos/*/*/comments/*/reactions",
      "DELETE /repos/*/*/comments/*/reactions/*",
    ],
  },
  {
    permission: "administration",
    level: "write",
    entries: [
      "POST /repos/*/*/rulesets",
      "PUT|DELETE /repos/*/*/rulesets/*",
      "GET /repos/*/*/rulesets/*/history",
      "GET /repos/*/*/rulesets/*/history/*",
    ],
  },
  {
    permission: "administration",
    level: "read",
    entries: ["GET /repos/*/*/rulesets/rule-suites", "GET /repos/*/*/rulesets/rule-suites/*"],
  },
  {
    permission: administration,
    level: "write",
    entries: [
      "PUT /organizations/*/actions/cache/retention-limit|storage-limit",
      "POST ~/actions/hosted-runners",
      "PATCH|DELETE ~/actions/hosted-runners/*",
      "PUT ~/actions/oidc/customization/sub",
      ...policies.map((path) => `PUT ${path}`),
      "PUT|DELETE ~/actions/permissions/repositories/*",
      "PUT|DELETE ~/actions/permissions/self-hosted-runners/repositories/*",
      "PATCH /organizations/*/dependency-bot/repository-access",
      "PUT /organizations/*/dependency-bot/repository-access/default-level",
      "PATCH|DELETE /organizations/*/settings/billing/budgets/*",
      "PATCH|DELETE ~",
      "POST ~/code-security/configurations",
      "DELETE ~/code-security/configurations/detach",
      "PATCH|DELETE ~/code-security/configurations/*",
      "POST ~/code-security/configurations/*/attach",
      "PUT ~/code-security/configurations/*/defaults",
      "PUT|DELETE ~/interaction-limits",
      "GET|POST ~/rulesets",
      "GET ~/rulesets/rule-suites",
      "GET ~/rulesets/rule-suites/*",
      "GET|PUT|DELETE ~/rulesets/*",
      "GET ~/rulesets/*/history",
      "GET ~/rulesets/*/history/*",
      "PATCH ~/secret-scanning/pattern-configurations",
      "PUT|DELETE ~/security-managers/teams/*",
      "PUT ~/settings/immutable-releases",
      "PUT ~/settings/immutable-releases/repositories",
      "PUT|DELETE ~/settings/immutable-releases/repositories/*",
      "POST ~/*/*",
    ],
  },
  {
    permission: administration,
    level: "read",
    entries: [
      "GET /organizations/*/actions/cache/retention-limit|storage-limit",
      "GET ~/actions/cache/usage|usage-by-repository",
      "GET ~/actions/hosted-runners",
      "GET ~/actions/hosted-runners/images/service-owned|partner",
      "GET ~/actions/hosted-runners/limits|machine-sizes|platforms|*",
      "GET ~/actions/oidc/customization/sub",
      ...policies.map((path) => `GET ${path}`),
      "GET /organizations/*/dependency-bot/repository-access",
      "GET /organizations/*/settings/billing/budgets|usage",
      "GET /organizations/*/settings/billing/budgets/*",
      "GET /organizations/*/settings/billing/premium_request/usage",
      "GET /organizations/*/settings/billing/usage/summary",
      "GET ~/code-security/configurations",
      "GET ~/code-security/configurations/defaults|*",
      "GET ~/code-security/configurations/*/repositories",
      "GET ~/installations|interaction-limits|security-managers",
      "GET ~/secret-scanning/pattern-configurations",
      "GET ~/settings/immutable-releases",
      "GET ~/settings/immutable-releases/repositories",
    ],
  },
  { permission: administration, level: "write", or: assistant, entries: assistantWrites },
  { permission: administration, level: "read", or: assistant, entries: assistantReads },
  { permission: assistant, level: "write", or: administration, entries: assistantWrites },
  { permission: assistant, level: "read", or: administration, entries: assistantReads },
  {
    permission: "contents",
    level: "write",
    entries: [
      "POST /repos/*/*/releases",
      "POST /repos/*/*/releases/generate-notes",
      "PATCH|DELETE /repos/*/*/releases/*",
      "POST /repos/*/*/releases/*/assets",
      "PATCH|DELETE /repos/*/*/releases/assets/*",
    ],
  },
  { permission: "administration", level: "write", entries: ["PUT|DELETE /repos/*/*/immutable-releases"] },
  { permission: "administration", level: "read", entries: ["GET /repos/*/*/immutable-releases"] },
  { permission: "administration", level: "write", entries: ["PUT|DELETE /repos/*/*/private-vulnerability-reporting"] },
  {
    permission: "repository_advisories",
    level: "read",
    entries: ["GET /repos/*/*/security-advisories", "GET /repos/*/*/security-advisories/*"],
  },
  {
    permission: "repository_advisories",
    level: "write",
    entries: [
      "POST /repos/*/*/security-advisories",
      "POST /repos/*/*/security-advisories/reports",
      "PATCH /repos/*/*/security-advisories/*",
    ],
  },
  {
    permission: "members",
    level: "write",
    entries: [
      "POST ~/invitations|teams",
      "DELETE ~/invitations|members/*",
      "PUT|DELETE ~/memberships|outside_collaborators|public_members/*",
      "DELETE ~/organization-roles/teams|users/*",
      "PUT|DELETE ~/organization-roles/teams|users/*/*",
      "PATCH|DELETE ~/teams/*",
      "PUT|DELETE ~/teams/*/memberships/*",
      "PATCH|DELETE /teams/*",
      "PUT|DELETE /teams/*/members|memberships/*",
      "PATCH /user/memberships/orgs/*",
    ],
  },
  {
    permission: "members",
    level: "read",
    entries: [
      "GET ~/failed_invitations|invitations|members|outside_collaborators|public_members|teams",
      "GET ~/invitations/*/teams",
      "GET ~/members|memberships|public_members|teams/*",
      "GET ~/organization-roles/*/teams|users",
      "GET ~/teams/*/invitations|members|repos|teams",
      "GET ~/teams/*/memberships/*",
      "GET /teams/*",
      "GET /teams/*/invitations|members|repos|teams",
      "GET /teams/*/members|memberships/*",
      "GET /user/memberships/orgs/*",
      ...teamRepos.map((path) => `GET ${path}`),
    ],
  },
  {
    permission: "members",
    level: "read",
    with: { administration: "write" },
    entries: teamRepos.map((path) => `PUT|DELETE ${path}`),
  },
  {
    permission: "vulnerability_alerts",
    level: "read",
    entries: [
      "GET ~/dependency-bot/alerts",
      "GET /repos/*/*/dependency-bot/alerts",
      "GET /repos/*/*/dependency-bot/alerts/*",
    ],
  },
  { permission: "vulnerability_alerts", level: "write", entries: ["PATCH /repos/*/*/dependency-bot/alerts/*"] },
  { permission: "contents", level: "read", entries: ["GET /repos/*/*/dependency-graph/sbom"] },
  { permission: "contents", level: "write", entries: ["POST /repos/*/*/dependency-graph/snapshots"] },
  { permission: "administration", level: "read", entries: ["GET /repos/*/*/automated-security-fixes"] },
  { permission: "administration", level: "write", entries: ["PUT|DELETE /repos/*/*/automated-security-fixes"] },
  {
    permission: "organization_self_hosted_runners",
    level: "write",
    entries: [
      "POST ~/actions/runner-groups",
      "PATCH|DELETE ~/actions/runner-groups/*",
      "PUT ~/actions/runner-groups/*/repositories|runners",
      "PUT|DELETE ~/actions/runner-groups/*/repositories|runners/*",
      "POST ~/actions/runners/generate-jitconfig|registration-token|remove-token",
      "DELETE ~/actions/runners/*",
      "POST|PUT|DELETE ~/actions/runners/*/labels",
      "DELETE ~/actions/runners/*/labels/*",
    ],
  },
  {
    permission: "organization_self_hosted_runners",
    level: "read",
    entries: ["GET ~/actions/runner-groups", "GET ~/actions/runner-groups/*"],
  },
];
