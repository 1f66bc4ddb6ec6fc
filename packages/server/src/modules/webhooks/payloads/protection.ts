import { isDeepStrictEqual } from "node:util";
import type { Db } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import type { ActorList, ProtectionRule } from "../../rules/index.ts";
import type { Payload } from "./context.ts";

/** Without secret teams, which a repository's administrator may not see. */
async function actorNames(db: Db, list: ActorList | undefined): Promise<string[]> {
  if (!list) return [];
  // SQL has no empty list, and no id is 0.
  const accounts = await db
    .selectFrom("accounts")
    .leftJoin("apps", "apps.bot_id", "accounts.id")
    .select(["login", "slug"])
    .where("accounts.id", "in", [0, ...list.users, ...list.bots])
    .where(isLiveAccount())
    .orderBy("accounts.id")
    .execute();
  const teams = await db
    .selectFrom("teams")
    .select("slug")
    .where("id", "in", [0, ...list.teams])
    .where("privacy", "=", "closed")
    .orderBy("id")
    .execute();
  return [...accounts.map(({ login, slug }) => slug ?? login), ...teams.map(({ slug }) => slug)];
}

async function settingsOf(db: Db, { pattern, protection }: ProtectionRule): Promise<Record<string, unknown>> {
  const { statuses, reviews, pushers, enforce_admins = false } = protection;
  const level = (setting: unknown): string => (!setting ? "off" : enforce_admins ? "everyone" : "non_admins");
  return {
    name: pattern,
    admin_enforced: enforce_admins,
    pull_request_reviews_enforcement_level: level(reviews),
    required_approving_review_count: reviews?.required_approving_review_count ?? 0,
    dismiss_stale_reviews_on_push: !!reviews?.dismiss_stale_reviews,
    require_code_owner_review: !!reviews?.require_code_owner_reviews,
    require_last_push_approval: !!reviews?.require_last_push_approval,
    authorized_dismissal_actors_only: !!reviews?.dismissers,
    ignore_approvals_from_contributors: false,
    required_status_checks: statuses?.checks.map(({ context }) => context) ?? [],
    required_status_checks_enforcement_level: level(statuses),
    strict_required_status_checks_policy: !!statuses?.strict,
    signature_requirement_enforcement_level: level(protection.required_signatures),
    linear_history_requirement_enforcement_level: level(protection.required_linear_history),
    required_conversation_resolution_level: level(protection.required_conversation_resolution),
    lock_branch_enforcement_level: level(protection.lock_branch),
    lock_allows_fork_sync: !!protection.allow_fork_syncing,
    allow_force_pushes_enforcement_level: protection.allow_force_pushes ? "everyone" : "off",
    allow_deletions_enforcement_level: protection.allow_deletions ? "everyone" : "off",
    merge_queue_enforcement_level: "off",
    required_deployments_enforcement_level: level(protection.deployments),
    create_protected: !!protection.block_creations,
    authorized_actors_only: !!pushers,
    authorized_actor_names: await actorNames(db, pushers),
  };
}

export const branch_protection_rule: Payload<"branch_protection_rule"> = async (
  { action, rule, before },
  { db, repo },
) => {
  const { id, created_at, updated_at } = rule;
  const settings = await settingsOf(db, rule);
  const former = Object.entries(before ? await settingsOf(db, before) : {});
  const changed = former.filter(([name, from]) => !isDeepStrictEqual(from, settings[name]));
  return {
    action,
    rule: { id, repository_id: repo?.id, created_at, updated_at, ...settings },
    changes: before && Object.fromEntries(changed.map(([name, from]) => [name, { from }])),
  };
};
