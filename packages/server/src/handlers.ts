import type { OperationId } from "@forgeline/contract";
import * as actionsCaches from "./features/actions-caches/handlers.ts";
import * as actionsPolicies from "./features/actions-policies/handlers.ts";
import * as advisories from "./features/advisories/handlers.ts";
import * as apps from "./features/apps/handlers.ts";
import * as artifacts from "./features/artifacts/handlers.ts";
import * as assistant from "./features/assistant/handlers.ts";
import * as billing from "./features/billing/handlers.ts";
import * as branches from "./features/branches/handlers.ts";
import * as codeSecurity from "./features/code-security/handlers.ts";
import * as collaborators from "./features/collaborators/handlers.ts";
import * as contents from "./features/contents/handlers.ts";
import * as emails from "./features/emails/handlers.ts";
import * as enterpriseActions from "./features/enterprise-actions/handlers.ts";
import * as enterpriseRoles from "./features/enterprise-roles/handlers.ts";
import * as enterprises from "./features/enterprises/handlers.ts";
import * as environments from "./features/environments/handlers.ts";
import * as events from "./features/events/handlers.ts";
import * as migrations from "./features/exports/handlers.ts";
import * as gitData from "./features/git-data/handlers.ts";
import * as gpgKeys from "./features/gpg-keys/handlers.ts";
import * as hostedRunners from "./features/hosted-runners/handlers.ts";
import * as issues from "./features/issues/handlers.ts";
import * as members from "./features/members/handlers.ts";
import * as meta from "./features/meta/handlers.ts";
import * as notifications from "./features/notifications/handlers.ts";
import * as orgSettings from "./features/org-settings/handlers.ts";
import * as organizationRoles from "./features/organization-roles/handlers.ts";
import * as organizations from "./features/organizations/handlers.ts";
import * as rateLimit from "./features/rate-limit/handlers.ts";
import * as repositories from "./features/repositories/handlers.ts";
import * as rulesets from "./features/rulesets/handlers.ts";
import * as runLogs from "./features/run-logs/handlers.ts";
import * as runnerGroups from "./features/runner-groups/handlers.ts";
import * as runnerProtocol from "./features/runner-protocol/handlers.ts";
import * as runners from "./features/runners/handlers.ts";
import * as runs from "./features/runs/handlers.ts";
import * as search from "./features/search/handlers.ts";
import * as secrets from "./features/secrets/handlers.ts";
import * as siteAdmin from "./features/site-admin/handlers.ts";
import * as sshKeys from "./features/ssh-keys/handlers.ts";
import * as stars from "./features/stars/handlers.ts";
import * as statuses from "./features/statuses/handlers.ts";
import * as teams from "./features/teams/handlers.ts";
import * as tokenRequests from "./features/token-requests/handlers.ts";
import * as tokens from "./features/tokens/handlers.ts";
import * as users from "./features/users/handlers.ts";
import * as variables from "./features/variables/handlers.ts";
import * as watching from "./features/watching/handlers.ts";
import * as webhooks from "./features/webhooks/handlers.ts";
import * as workflows from "./features/workflows/handlers.ts";
import type { Handlers } from "./http/handler.ts";

const exported = {
  ...actionsCaches,
  ...actionsPolicies,
  ...advisories,
  ...apps,
  ...artifacts,
  ...assistant,
  ...billing,
  ...branches,
  ...codeSecurity,
  ...collaborators,
  ...contents,
  ...emails,
  ...enterpriseActions,
  ...enterpriseRoles,
  ...enterprises,
  ...environments,
  ...events,
  ...gitData,
  ...gpgKeys,
  ...hostedRunners,
  ...issues,
  ...members,
  ...meta,
  ...migrations,
  ...notifications,
  ...orgSettings,
  ...organizationRoles,
  ...organizations,
  ...rateLimit,
  ...repositories,
  ...rulesets,
  ...runLogs,
  ...runnerGroups,
  ...runnerProtocol,
  ...runners,
  ...runs,
  ...search,
  ...secrets,
  ...siteAdmin,
  ...sshKeys,
  ...stars,
  ...statuses,
  ...teams,
  ...tokenRequests,
  ...tokens,
  ...users,
  ...variables,
  ...watching,
  ...webhooks,
  ...workflows,
};

type Mismatch =
  | `${Exclude<OperationId, keyof typeof exported>} has no handler: run npm run scaffold`
  | `${Exclude<keyof typeof exported, OperationId>} has no operation in the contract`;

/** Turns a mismatch into one short type error that names it. */
type Complete<_Mismatch extends never> = Handlers;

export const handlers = exported satisfies Partial<Handlers> as Partial<Handlers> as Complete<Mismatch>;
