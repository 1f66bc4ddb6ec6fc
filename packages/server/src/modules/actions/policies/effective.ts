import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden, Invalid } from "../../../kernel/errors.ts";
import { actionChecker } from "./allowed-actions.ts";
import { localOwners, type PolicyRepo, repoPolicyLevel } from "./levels.ts";
import type { PolicySettings } from "./settings.ts";

/** What the enterprise, the organization and the repository all allow. */
export interface EffectivePolicy {
  enabled: boolean;
  /** For what a ruleset requires, which only the levels above the repository can switch off. */
  enabledIfRequired: boolean;
  /** A sentence that names the action and the level that refuses it, or undefined if it may be used. */
  whyNotAllowed(uses: string, kind?: "action" | "workflow"): string | undefined;
  defaultPermissions: PolicySettings["default_workflow_permissions"];
  /** For logs and artifacts. */
  retentionDays: number;
  /** Whether the repository may have self-hosted runners of its own. */
  selfHostedAllowed: boolean;
  forkApproval: PolicySettings["approval_policy"];
  /** It applies to a private repository, and `forkApproval` to a public one. */
  privateForks: Schemas["PrivateForkPolicy"];
  cacheRetentionDays: number;
  cacheBytes: number;
}

export const isEnabled = (policy: EffectivePolicy, isRequired: boolean): boolean =>
  isRequired ? policy.enabledIfRequired : policy.enabled;

const levelNames = ["enterprise", "organization", "repository"];

/** One query, and a second only where actions are restricted inside an enterprise. */
export async function effectivePolicy(db: Db, repo: PolicyRepo): Promise<EffectivePolicy> {
  const level = await repoPolicyLevel(db, repo);
  const { settings } = level;
  const owners = settings.allowed_actions === "all" ? new Set<string>() : await localOwners(db, level);
  const checkers = [...level.rulesAbove, settings].map((rule) => actionChecker(rule, owners));
  return {
    enabled: settings.enabled,
    enabledIfRequired: level.ceiling.enabled ?? true,
    whyNotAllowed(uses, kind = "action") {
      for (const [index, check] of checkers.entries()) {
        const reason = check(uses, kind);
        if (reason) return `The ${kind} ${uses} is not allowed: the ${levelNames[index]}'s policy ${reason}.`;
      }
      return undefined;
    },
    defaultPermissions: settings.default_workflow_permissions,
    retentionDays: settings.days,
    selfHostedAllowed: level.selfHostedAllowed,
    forkApproval: settings.approval_policy,
    privateForks: settings,
    cacheRetentionDays: settings.max_cache_retention_days,
    cacheBytes: settings.max_cache_size_gb * 2 ** 30,
  };
}

/** Clients look for "not permitted to create or approve pull requests", so the words and statuses are GitHub's. */
export async function assertWorkflowsMayActOnPulls(
  db: Db,
  repo: PolicyRepo,
  action: "create" | "approve",
): Promise<void> {
  if ((await repoPolicyLevel(db, repo)).settings.can_approve_pull_request_reviews) return;
  const message = (what: string): string =>
    `A workflow is not permitted to ${what} pull requests: can_approve_pull_request_reviews is off.`;
  if (action === "create") throw new Forbidden(message("create or approve"));
  throw new Invalid({ field: "event", message: message("approve") });
}
