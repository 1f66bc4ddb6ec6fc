import { sql } from "kysely";
import { type AnyDb, childOf, createTable, id, text, times } from "../../platform/db/schema-builder.ts";

/** A protection gets the id and the times that its webhook shows. An existing one counts as old as its repository. */
export async function protectionIds(db: AnyDb): Promise<void> {
  await db.schema.alterTable("branch_protections").renameTo("old_protections").execute();
  await createTable(
    db,
    "branch_protections",
    { id, repo_id: childOf("repos"), branch: text, settings: text, ...times },
    { unique: [["repo_id", "branch"]] },
  );
  await sql`insert into branch_protections (repo_id, branch, settings, created_at, updated_at)
    select p.repo_id, p.branch, p.settings, repos.created_at, repos.created_at
    from old_protections p join repos on repos.id = p.repo_id order by p.repo_id, p.branch`.execute(db);
  await db.schema.dropTable("old_protections").execute();
}
