import * as z from "zod";
import { UserError } from "../../../platform/user-error.ts";
import { loadDependencyRestore } from "../../security/index.ts";
import { login, optionalText, optionalTime, positive, text, times } from "../format-parts.ts";
import { optionalLoginOf, pagesBy, type RepoExport } from "./repo-export.ts";
import type { RepoImport } from "./repo-import.ts";

const ecosystem = z.enum([
  "npm",
  "pip",
  "maven",
  "rubygems",
  "nuget",
  "composer",
  "go",
  "rust",
  "erlang",
  "actions",
  "pub",
  "swift",
]);
const use = {
  scope: z.enum(["development", "runtime"]).nullable(),
  relationship: z.enum(["direct", "transitive", "unknown"]),
};

const dependency = z
  .object({
    id: text.min(1),
    isPurl: z.boolean(),
    name: text.min(1),
    version: text.max(256).optional(),
    ecosystem: ecosystem.optional(),
    license: text.optional(),
    needs: z.array(text),
    ...use,
  })
  .refine(({ ecosystem, name }) => !ecosystem || name.length <= 512, "The package's name is too long.");

export const snapshotSchema = z.object({
  // The API takes 255 characters, of which each may count as two here.
  detector: text.min(1).max(510),
  correlator: text.min(1).max(510),
  scanned: z.iso.datetime({ precision: 3 }),
  manifests: z.array(z.object({ path: text.min(1), dependencies: z.array(dependency).max(20_000) })),
});

export async function* snapshotPages({ db, repo }: RepoExport): AsyncGenerator<z.input<typeof snapshotSchema>[]> {
  const query = db
    .selectFrom("dependency_snapshots")
    .select(["id", "detector", "correlator", "scanned", "manifests"])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", query))
    yield rows.map(({ id: _, manifests, ...row }) => ({ ...row, manifests: JSON.parse(manifests) }));
}

export async function importSnapshot({ tx, repo }: RepoImport, record: z.output<typeof snapshotSchema>): Promise<void> {
  await (await loadDependencyRestore()).saveSnapshot(tx, repo.id, record);
}

export const alertSchema = z.object({
  number: positive,
  /** The advisory's id in lower case. Advisories belong to the server, and are in no archive. */
  advisory: text,
  manifest_path: text,
  ecosystem,
  name: text,
  version: text,
  ...use,
  vulnerable_range: text,
  patched_version: optionalText,
  state: z.enum(["open", "fixed", "dismissed", "auto_dismissed"]),
  dismissed_at: optionalTime,
  dismissed_by: login,
  dismissed_reason: z.enum(["fix_started", "inaccurate", "no_bandwidth", "not_used", "tolerable_risk"]).nullable(),
  dismissed_comment: optionalText,
  auto_dismissed_at: optionalTime,
  fixed_at: optionalTime,
  ...times,
});

export const alertPages = ({ db, repo }: RepoExport): AsyncGenerator<z.input<typeof alertSchema>[]> =>
  pagesBy(
    "number",
    db
      .selectFrom("dependency_alerts as alert")
      .innerJoin("advisories", "advisories.id", "advisory_id")
      .select(["number", "ghsa_key as advisory", "manifest_path", "ecosystem", "name", "version", "scope"])
      .select(["relationship", "vulnerable_range", "patched_version", "state", "dismissed_at", "dismissed_reason"])
      .select(["dismissed_comment", "auto_dismissed_at", "fixed_at", "alert.created_at", "alert.updated_at"])
      .select(optionalLoginOf("dismissed_by_id").as("dismissed_by"))
      .where("repo_id", "=", repo.id),
  );

export async function importAlert(target: RepoImport, record: z.output<typeof alertSchema>): Promise<void> {
  const { db, repo, people, report } = target;
  const { advisory, dismissed_by, ...columns } = record;
  const alert = { ...columns, repo_id: repo.id, dismissed_by_id: await people.authorId(dismissed_by) };
  const outcome = await (await loadDependencyRestore()).restoreAlert(db, advisory, alert);
  if (outcome === "taken") throw new UserError(`The dependency alert ${record.number} appears twice, or out of order.`);
  if (outcome === "no advisory")
    report.add(repo, "Dependency alerts and their dismissals, for advisories that this server lacks", [advisory]);
}
