import { sql } from "kysely";
import { expect, test } from "vitest";
import { tipOf } from "../../test-support/merges.ts";
import { startWorld } from "../../test-support/world.ts";
import { draftTargets } from "./draft-targets.ts";

test("a stored draft keeps the commit that it names by its id", async () => {
  const [world, repo] = [await startWorld({ onSqlite: true }), "/repos/acme/vault"];
  const sha = await tipOf(world, repo);
  for (const target_commitish of [sha.toUpperCase(), "main"])
    await world.must(`POST ${repo}/releases`, { body: { tag_name: "next", draft: true, target_commitish } });

  const drafts = await world.write(async (db) => {
    await sql`drop index releases_by_repo_id_draft_sha`.execute(db);
    await sql`alter table releases drop column draft_sha`.execute(db);
    await draftTargets(db);
    return db.selectFrom("releases").select("draft_sha").where("tag_name", "=", "next").orderBy("id").execute();
  });

  expect(drafts).toEqual([{ draft_sha: sha }, { draft_sha: null }]);
});
