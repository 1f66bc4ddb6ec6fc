import type { PermissionLevel } from "@forgeline/contract";
import { type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { holdsLevel, type Permissions } from "../../access/index.ts";
import { appEventsOf } from "../../apps/index.ts";
import { repoById } from "../../repos/index.ts";
import type { Hook } from "../tables.ts";
import type { HookTarget, WebhookEvents } from "../webhook-events.ts";

// Which apps get an event. Subscribing took the event's permission, so only what depends on the subject is judged here.

/** A hook, and for an app's, the installation through which it hears. */
export interface Recipient extends Hook {
  installation?: { id: number; appOwnerId: number; permissions: Permissions; events: string[] };
}

const installedHooks = (db: Db) =>
  db
    .selectFrom("installations")
    .innerJoin("apps", "apps.id", "installations.app_id")
    .innerJoin("webhooks", "webhooks.app_id", "apps.id")
    .selectAll("webhooks")
    .select(["installations.id as installation_id", "apps.owner_id", "apps.permissions", "apps.events as app_events"])
    .where("installations.suspended_at", "is", null)
    .where("webhooks.active", "=", 1);

const onOrg = compileOnce((db: Db, { orgId }: { orgId: number }) =>
  installedHooks(db)
    .innerJoin("organizations", "organizations.id", "installations.account_id")
    .where("installations.account_id", "=", orgId),
);

const onRepo = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  installedHooks(db)
    .innerJoin("repos", "repos.owner_id", "installations.account_id")
    .where("repos.id", "=", repoId)
    .where("repos.suspended", "=", 0)
    .where(sql<SqlBool>`(installations.selected = 0 or exists (select 1 from installation_repos ir
      where ir.installation_id = installations.id and ir.repo_id = repos.id))`),
);

/** The hooks of the apps whose installations cover the target, and are not suspended. */
export async function appRecipients(db: Db, target: HookTarget): Promise<Recipient[]> {
  const rows = await ("repoId" in target ? onRepo(db, target) : onOrg(db, target));
  return rows.map(({ installation_id, owner_id, permissions, app_events, ...hook }) => ({
    ...hook,
    installation: {
      id: installation_id,
      appOwnerId: owner_id,
      permissions: JSON.parse(permissions),
      events: appEventsOf({ events: app_events }),
    },
  }));
}

/** An app that can write checks hears of its own without subscribing. */
export const appMayWant = ({ installation }: Recipient, event: string): boolean =>
  installation !== undefined &&
  (installation.events.includes(event) ||
    ((event === "check_run" || event === "check_suite") && holdsLevel(installation.permissions, "checks", "write")));

interface Hearing {
  db: Db;
  target: HookTarget;
  recipient: Recipient;
  holds(permission: string, level?: PermissionLevel): boolean;
}

const isRequest = (action: string): boolean => ["requested", "rerequested", "requested_action"].includes(action);

const hearsCheck =
  (event: "check_run" | "check_suite") =>
  ({ action, suite }: WebhookEvents[typeof event], { recipient: { app_id, installation } }: Hearing): boolean => {
    if (app_id && suite.app_id === app_id) return true;
    return !isRequest(action) && (installation?.events.includes(event) ?? true);
  };

type Condition<Event extends keyof WebhookEvents> = (
  data: WebhookEvents[Event],
  hearing: Hearing,
) => boolean | Promise<boolean>;

const coversRepo = async ({ db, recipient: { id, installation } }: Hearing, repoId: number): Promise<boolean> =>
  !installation || (await onRepo(db, { repoId })).some((hook) => hook.id === id);

const isApp = (_: unknown, { recipient }: Hearing): boolean => recipient.installation !== undefined;

const conditions: { [Event in keyof WebhookEvents]?: Condition<Event> } = {
  check_run: hearsCheck("check_run"),
  check_suite: hearsCheck("check_suite"),
  deployment_protection_rule: ({ appId }, { recipient }) => recipient.app_id === appId,
  deployment_review: isApp,
  fork: async ({ forkId }, hearing) =>
    (await coversRepo(hearing, forkId)) || !(await repoById(hearing.db, forkId)).private,
  issue_comment: ({ issue }, { holds }) => holds(issue.is_pull ? "pull_requests" : "issues"),
  release: ({ release }, { holds }) => !release.draft || holds("contents", "write"),
  repository_dispatch: isApp,
  repository_ruleset: (_, { target, holds }) =>
    holds("repoId" in target ? "administration" : "organization_administration"),
  team: (data, hearing) => !("repoId" in data) || coversRepo(hearing, data.repoId),
};

/** Those of the subscribers that may hear of this subject. A hook that is not an app's has every permission. */
export async function audienceOf<Event extends keyof WebhookEvents>(
  db: Db,
  target: HookTarget,
  subscribers: Recipient[],
  event: Event,
  data: WebhookEvents[Event],
): Promise<Recipient[]> {
  const condition = conditions[event];
  if (!condition) return subscribers;
  const audience: Recipient[] = [];
  for (const recipient of subscribers) {
    const { installation } = recipient;
    const holds: Hearing["holds"] = (name, level = "read") =>
      !installation || holdsLevel(installation.permissions, name, level);
    if (await condition(data, { db, target, recipient, holds })) audience.push(recipient);
  }
  return audience;
}
