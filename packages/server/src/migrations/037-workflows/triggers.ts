import { type Kysely, sql } from "kysely";
import { type AnyDb, addColumns, optionalText, zero } from "../../platform/db/schema-builder.ts";

type Jobs = { jobs: { id: number; kind: string; payload: string } };

/** A push whose runs were left to a job becomes an event like any other. */
async function deferredPushes(db: Kysely<Jobs>): Promise<void> {
  const pushes = db.selectFrom("jobs").select(["id", "payload"]).where("kind", "=", "start-push-runs");
  for (const { id, payload } of await pushes.execute()) {
    const { ref, before, after, otherTips: others, ...rest } = JSON.parse(payload);
    const event = {
      ...rest,
      name: "push",
      at: { ref, sha: after },
      filtered: { ref, changes: { from: before ?? others, to: after } },
      payload: { event: "push", data: { name: ref, before, after, others } },
    };
    await db
      .updateTable("jobs")
      .set({ kind: "trigger-runs", payload: JSON.stringify(event) })
      .where("id", "=", id)
      .execute();
  }
}

export async function triggers(db: AnyDb): Promise<void> {
  await addColumns(db, "workflow_runs", { depth: zero });
  await addColumns(db, "workflows", { events: optionalText, timetable: optionalText, ever_enabled: zero });
  await deferredPushes(db as Kysely<Jobs>);
  // Reading the files' triggers takes today's code, which a migration cannot depend on.
  await sql`insert into jobs (kind, payload, run_at, lane)
    select 'sync-workflows', '{"repoId":' || repo_id || '}', min(created_at), 'workflows ' || repo_id
    from workflows where blob_sha is not null group by repo_id`.execute(db);
}
