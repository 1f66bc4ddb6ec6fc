import type { Schemas } from "@forgeline/contract";
import { type RawBuilder, type SqlBool, sql } from "kysely";
import { batches, type Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import {
  type Configuration,
  clashOf,
  featureBits,
  isEnforced,
  type Switches,
  selectConfigurations,
  switchesOf,
} from "../../repos/index.ts";
import { scheduleMatching } from "../dependencies/schedule.ts";
import { alertsAreOn } from "../dependencies/switches.ts";
import { startSecretScans } from "../secret-alerts/queue.ts";
import { assertOwnRepos } from "./named-repositories.ts";

/** A condition on `repos`. */
type RepoFilter = RawBuilder<SqlBool>;
type Attachment = Schemas["SecurityAttachment"];

const field = "selected_repository_ids";
const withIds = (ids: number[]): RepoFilter => sql`id in (${sql.join(ids)})`;
const following = (ids: number[]): RepoFilter =>
  sql`(security_diverged = 0 and security_configuration_id in (${sql.join(ids)}))`;
const unconfigured: RepoFilter = sql`(security_configuration_id is null or security_diverged = 1)`;
const unarchived = (filter: RepoFilter): RepoFilter => sql`(archived = 0 and ${filter})`;

// A scope is the organization's policy, so it also covers the repositories that the token cannot see.
const scopes: Record<Exclude<Attachment["scope"], "selected">, RepoFilter> = {
  all: sql`1 = 1`,
  all_without_configurations: unconfigured,
  public: sql`private = 0`,
  private_or_internal: sql`private = 1`,
};

const updateRepos = (db: Db, orgId: number, filter: RepoFilter) =>
  db.updateTable("repos").where("owner_id", "=", orgId).where(filter);

async function applySwitches(
  tx: WriteContext,
  orgId: number,
  filter: RepoFilter,
  { on, off }: Switches,
): Promise<void> {
  const { db, now } = tx;
  if (on & featureBits.dependency_bot_alerts) {
    const chosen = db.selectFrom("repos").select("id").where("owner_id", "=", orgId).where(filter);
    await scheduleMatching(tx, chosen.where(sql<boolean>`not (${alertsAreOn})`));
  }
  const bits = sql<number>`((security_features & ${~off}) | ${on})`;
  const changed = await updateRepos(db, orgId, filter)
    .where("security_features", "!=", bits)
    .set({ security_features: bits, updated_at: now })
    .returning(["id", "security_features"])
    .execute();
  await startSecretScans(tx, changed);
}

async function targetsOf(
  db: Db,
  visibility: Visibility,
  orgId: number,
  { scope, selected_repository_ids: ids = [] }: Attachment,
): Promise<RepoFilter[]> {
  if (scope !== "selected") {
    if (ids.length === 0) return [scopes[scope]];
    throw new Invalid({ field, code: "invalid", message: `"${field}" goes only with the scope "selected".` });
  }
  if (ids.length === 0)
    throw new Invalid({ field, code: "missing_field", message: `The scope "selected" needs "${field}".` });
  await assertOwnRepos(db, visibility, orgId, field, ids);
  return [...batches(ids)].map(withIds);
}

export async function attachConfiguration(
  tx: WriteContext,
  visibility: Visibility,
  configuration: Configuration,
  attachment: Attachment,
): Promise<void> {
  const { db } = tx;
  const orgId = configuration.org_id;
  for (const filter of await targetsOf(db, visibility, orgId, attachment)) {
    await applySwitches(tx, orgId, filter, switchesOf(configuration));
    await updateRepos(db, orgId, filter)
      .set({ security_configuration_id: configuration.id, security_diverged: 0 })
      .execute();
  }
}

export async function detachConfigurations(
  { db }: WriteContext,
  visibility: Visibility,
  orgId: number,
  ids: number[],
): Promise<void> {
  await assertOwnRepos(db, visibility, orgId, field, ids);
  for (const batch of batches(ids)) {
    await updateRepos(db, orgId, withIds(batch))
      .set({ security_configuration_id: null, security_diverged: 0 })
      .execute();
  }
}

export const applyToAttachedRepos = (tx: WriteContext, configuration: Configuration): Promise<void> =>
  applySwitches(tx, configuration.org_id, following([configuration.id]), switchesOf(configuration));

/** Skips repositories whose enforced configuration forbids the change. An unenforced one is marked as diverged. */
export async function switchForAllRepos(tx: WriteContext, orgId: number, switches: Switches): Promise<void> {
  const { db } = tx;
  const configurations = await selectConfigurations(db, orgId).execute();
  const allowing = configurations.filter((each) => !clashOf(switches, switchesOf(each)));
  const yielding = configurations.filter((each) => clashOf(switches, switchesOf(each)) && !isEnforced(each));
  const followersOf = (some: Configuration[]): RepoFilter[] => [...batches(some.map(({ id }) => id))].map(following);

  for (const filter of followersOf(yielding))
    await updateRepos(db, orgId, unarchived(filter)).set({ security_diverged: 1 }).execute();
  for (const filter of [unconfigured, ...followersOf(allowing)])
    await applySwitches(tx, orgId, unarchived(filter), switches);
}
