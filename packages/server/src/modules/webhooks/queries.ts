import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { daysBefore } from "../../platform/clock.ts";
import type { Settings } from "../../platform/settings.ts";
import type { OrgOrRepo } from "../environments/index.ts";
import { type Delivery, type Hook, holderOfHook } from "./tables.ts";

export const selectHooks = (db: Db, { column, id }: OrgOrRepo) =>
  db.selectFrom("webhooks").selectAll().where(column, "=", id).orderBy("id");

export const hookOf = async (db: Db, holder: OrgOrRepo, id: number): Promise<Hook> =>
  found(await selectHooks(db, holder).where("id", "=", id).executeTakeFirst());

export const findAppHook = (db: Db, appId: number): Promise<Hook | undefined> =>
  db.selectFrom("webhooks").selectAll().where("app_id", "=", appId).executeTakeFirst();

export async function ownerIdOf(db: Db, hook: Hook): Promise<number> {
  const { type, id } = holderOfHook(hook);
  if (type === "organization") return id;
  const holder = db
    .selectFrom(type === "repository" ? "repos" : "apps")
    .select("owner_id")
    .where("id", "=", id);
  return (await holder.executeTakeFirstOrThrow()).owner_id;
}

/** The time of the oldest delivery that the log still holds. */
export const logStart = ({ webhooks }: Settings, now: string): string => daysBefore(now, webhooks.log_days);

const summaryColumns = [
  "id",
  "guid",
  "event",
  "action",
  "repository_id",
  "installation_id",
  "redelivery",
  "delivered_at",
  "milliseconds",
  "status",
  "status_code",
] as const;

export type DeliverySummary = Pick<Delivery, (typeof summaryColumns)[number]>;

/** Newest first. */
export const selectDeliveries = (db: Db, hook: Hook, since: string) =>
  db
    .selectFrom("webhook_deliveries")
    .select(summaryColumns)
    .where("hook_id", "=", hook.id)
    .where("delivered_at", ">=", since)
    .orderBy("id", "desc");
