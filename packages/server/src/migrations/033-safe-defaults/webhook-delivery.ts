import type { Kysely } from "kysely";
import {
  type AnyDb,
  addColumns,
  createIndexes,
  optionalInteger,
  optionalText,
  zero,
} from "../../platform/db/schema-builder.ts";
import { isLoopbackHost } from "../../platform/net/address-guard.ts";

interface Tables {
  webhooks: { origin: string; remote: number };
  repos: { id: number; owner_id: number };
  jobs: { id: number; kind: string; payload: string; pool: string; owner_id: number };
}

const isRemote = (origin: string): number => Number(!URL.canParse(origin) || !isLoopbackHost(new URL(origin).hostname));

/** All that is known of how a hook was saved is the name by which the server was called. */
async function markRemoteHooks(db: Kysely<Tables>): Promise<void> {
  for (const { origin } of await db.selectFrom("webhooks").select("origin").distinct().execute()) {
    await db
      .updateTable("webhooks")
      .set({ remote: isRemote(origin) })
      .where("origin", "=", origin)
      .execute();
  }
}

async function shareQueuedDeliveries(db: Kysely<Tables>): Promise<void> {
  for (const { id } of await db.selectFrom("jobs").select("id").where("kind", "=", "deliver-webhook").execute()) {
    const job = await db.selectFrom("jobs").select("payload").where("id", "=", id).executeTakeFirstOrThrow();
    const order = JSON.parse(job.payload);
    const { org_id, repo_id, origin } = order.hook;
    const repo = await db.selectFrom("repos").select("owner_id").where("id", "=", repo_id).executeTakeFirst();
    // The hooks of repositories that are gone share one owner.
    const owner_id = org_id ?? repo?.owner_id ?? 0;
    const pool = repo_id === null ? `hooks of organization ${org_id}` : `hooks of repository ${repo_id}`;
    const payload = JSON.stringify({ ...order, ownerId: owner_id, hook: { ...order.hook, remote: isRemote(origin) } });
    await db.updateTable("jobs").set({ pool, owner_id, payload }).where("id", "=", id).execute();
  }
}

export async function webhookDelivery(db: AnyDb): Promise<void> {
  await addColumns(db, "webhooks", { remote: zero });
  await addColumns(db, "jobs", { pool: optionalText, owner_id: optionalInteger });
  // The runner passes over the jobs that must wait without reading their payloads.
  await db.schema.dropIndex("jobs_by_run_at_id_lane").execute();
  await createIndexes(db, "jobs", { indexes: [["run_at", "id", "lane", "kind", "pool", "owner_id"]] });
  await markRemoteHooks(db as Kysely<Tables>);
  await shareQueuedDeliveries(db as Kysely<Tables>);
}
