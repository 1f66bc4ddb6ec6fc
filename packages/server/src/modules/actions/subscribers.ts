import type { Subscribers } from "../../kernel/events.ts";
import { ensureDefaultGroup } from "./runners/groups.ts";

export const subscribers: Subscribers = {
  "organization.created": ({ db }, { org }) => ensureDefaultGroup(db, org.id),
  "enterprise.organization_removed": async ({ db }, { enterpriseId, orgId }) =>
    (await import("./policies/enterprise.ts")).deselectActionsOrg(db, enterpriseId, orgId),

  "repo.default_branch_moved": async (tx, { repo, sha }) =>
    (await import("./workflows/workflows.ts")).syncWorkflows(tx, repo.id, sha),
  "repo.deleting": async ({ db }, { repo }) => (await import("./runners/presence.ts")).freeRunnersOf(db, repo.id),
  "pull.workflow_acting": async ({ db }, { repo, action }) =>
    (await import("./policies/effective.ts")).assertWorkflowsMayActOnPulls(db, repo, action),
  "environment.deleting": async (tx, { environment }) =>
    (await import("./runs/jobs.ts")).failJobsWaitingFor(tx, environment),
};
