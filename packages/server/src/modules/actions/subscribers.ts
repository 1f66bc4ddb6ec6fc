import { Invalid } from "../../kernel/errors.ts";
import type { Subscribers } from "../../kernel/events.ts";
import { ensureDefaultGroup } from "./runners/groups.ts";

export const subscribers: Subscribers = {
  "organization.created": ({ db }, { org }) => ensureDefaultGroup(db, org.id),
  "enterprise.organization_removed": async ({ db }, { enterpriseId, orgId }) =>
    (await import("./policies/enterprise.ts")).deselectActionsOrg(db, enterpriseId, orgId),

  "repo.default_branch_moved": async (tx, { repo, sha }) =>
    (await import("./workflows/workflows.ts")).syncWorkflows(tx, repo.id, sha),
  "repo.deleting": async ({ db }, { repo }) => (await import("./runners/presence.ts")).freeRunnersOf(db, repo.id),
  // Such a job holds the old owner's runner and secrets, and its minutes are the old owner's to pay.
  async "repo.transferring"({ db }, { repo }) {
    const jobs = db.selectFrom("run_jobs").select("run_id").where("repo_id", "=", repo.id);
    const job = await jobs.where("status", "=", "in_progress").limit(1).executeTakeFirst();
    if (job)
      throw new Invalid({ message: `The workflow run ${job.run_id} is in progress. Wait for it, or cancel it.` });
  },
  "pull.workflow_acting": async ({ db }, { repo, action }) =>
    (await import("./policies/effective.ts")).assertWorkflowsMayActOnPulls(db, repo, action),
  "environment.custom_rules_changed": async (tx, { environment }) =>
    (await import("./runs/custom-rules.ts")).advanceRunsWaitingFor(tx, environment),
  "environment.deleting": async (tx, { environment }) =>
    (await import("./runs/jobs.ts")).failJobsWaitingFor(tx, environment),
};
