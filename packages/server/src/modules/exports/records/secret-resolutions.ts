// An archive holds no alert and no secret. A resolution names the places of its secret, where a new scan finds it again.
import * as z from "zod";
import { login, optionalText, positive, sha, text, time } from "../format-parts.ts";
import { optionalLoginOf, pagesBy, type RepoExport } from "./repo-export.ts";
import type { RepoImport } from "./repo-import.ts";

export const secretResolutionSchema = z.object({
  commit_sha: sha,
  blob_sha: sha,
  start_line: positive,
  start_column: positive,
  secret_type: text.max(100),
  resolution: z.enum(["false_positive", "wont_fix", "revoked", "used_in_tests"]),
  resolution_comment: optionalText,
  resolved_at: time,
  resolved_by: login,
});

export async function* secretResolutionPages({ db, repo }: RepoExport): AsyncGenerator<object[]> {
  const places = db
    .selectFrom("secret_alerts")
    .innerJoin("secret_locations", "alert_id", "secret_alerts.id")
    .select(["secret_locations.id", "commit_sha", "blob_sha", "start_line", "start_column", "secret_type"])
    .select(["resolution", "resolution_comment", "resolved_at", optionalLoginOf("resolved_by_id").as("resolved_by")])
    .where("repo_id", "=", repo.id)
    .where("resolution", "is not", null);
  for await (const rows of pagesBy("id", db.selectFrom(places.as("places")).selectAll()))
    yield rows.map(({ id: _, ...row }) => row);
}

export async function importSecretResolution(
  { db, repo, people }: RepoImport,
  { resolved_by, ...record }: z.output<typeof secretResolutionSchema>,
): Promise<void> {
  await db
    .insertInto("imported_secret_resolutions")
    .values({ ...record, repo_id: repo.id, resolved_by_id: await people.authorId(resolved_by) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
