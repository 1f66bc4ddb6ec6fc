import { type Db, flag, nameKey, type Tables } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { advisoriesChanged } from "../dependencies/schedule.ts";
import { type NewAdvisory, noEpss } from "./model.ts";
import type { Advisory } from "./tables.ts";

export type Outcome = "added" | "updated" | "unchanged";
export type EpssScore = Tables["epss_scores"];
export type CweName = Tables["cwe_names"];

// An import runs these hundreds of thousands of times.
const storedRevision = compileOnce((db: Db, { key }: { key: string }) =>
  db.selectFrom("advisories").select(["id", "revision", "content"]).where("ghsa_key", "=", key),
);
const storedPackages = compileOnce((db: Db, { id }: { id: number }) =>
  db.selectFrom("advisory_packages").select("ranges").where("advisory_id", "=", id),
);
const storedScore = compileOnce((db: Db, { cve_id }: { cve_id: string }) =>
  db.selectFrom("epss_scores").selectAll().where("cve_id", "=", cve_id),
);
const insertAdvisory = compileOnce((db: Db, row: Omit<Advisory, "id">) =>
  db.insertInto("advisories").values(row).returning("id"),
);
const insertCwe = compileOnce((db: Db, row: Tables["advisory_cwes"]) => db.insertInto("advisory_cwes").values(row));
const insertPackage = compileOnce((db: Db, row: Tables["advisory_packages"]) =>
  db.insertInto("advisory_packages").values(row),
);
const upsertScore = compileOnce((db: Db, { cve_id, percentage, percentile }: EpssScore) =>
  db
    .insertInto("epss_scores")
    .values({ cve_id, percentage, percentile })
    .onConflict((conflict) => conflict.column("cve_id").doUpdateSet({ percentage, percentile })),
);
const copyScore = compileOnce((db: Db, { cve_id, percentage, percentile }: EpssScore) =>
  db
    .updateTable("advisories")
    .set({ epss_percentage: percentage, epss_percentile: percentile })
    .where("cve_id", "=", cve_id),
);

async function rowOf(db: Db, { content, revision }: NewAdvisory): Promise<Omit<Advisory, "id">> {
  const { cve_id, type, severity, published_at, updated_at } = content;
  const [score] = cve_id ? await storedScore(db, { cve_id }) : [];
  return {
    ghsa_key: nameKey(content.ghsa_id),
    cve_id,
    type,
    severity,
    withdrawn: flag(content.withdrawn_at !== null),
    published_at,
    updated_at,
    epss_percentage: score?.percentage ?? noEpss,
    epss_percentile: score?.percentile ?? noEpss,
    revision,
    content: JSON.stringify(content),
  };
}

async function readsTheSame(db: Db, stored: Pick<Advisory, "id" | "content">, advisory: NewAdvisory): Promise<boolean> {
  if (stored.content !== JSON.stringify(advisory.content)) return false;
  const known = new Set((await storedPackages(db, { id: stored.id })).map(({ ranges }) => ranges));
  return advisory.packages.every(({ ranges }) => known.has(JSON.stringify(ranges)));
}

/**
 * The same revision replaces the stored one too, since another release may have read it differently. The id is kept.
 */
export async function saveAdvisory(tx: WriteContext, advisory: NewAdvisory): Promise<Outcome> {
  const { db } = tx;
  const { ghsa_id, type, cwes } = advisory.content;
  const [stored] = await storedRevision(db, { key: nameKey(ghsa_id) });
  if (stored && stored.revision > advisory.revision) return "unchanged";
  if (stored?.revision === advisory.revision && (await readsTheSame(db, stored, advisory))) return "unchanged";
  const row = await rowOf(db, advisory);
  if (stored) {
    await db.updateTable("advisories").set(row).where("id", "=", stored.id).execute();
    await db.deleteFrom("advisory_cwes").where("advisory_id", "=", stored.id).execute();
    await db.deleteFrom("advisory_packages").where("advisory_id", "=", stored.id).execute();
  }
  const { id: advisory_id } = stored ?? ((await insertAdvisory(db, row))[0] as { id: number });
  for (const cwe of cwes) await insertCwe(db, { advisory_id, type, cwe });
  for (const { ecosystem, name_key, ranges } of advisory.packages) {
    await insertPackage(db, { advisory_id, type, ecosystem, name_key, ranges: JSON.stringify(ranges) });
  }
  await advisoriesChanged(tx, [advisory_id]);
  return stored ? "updated" : "added";
}

export async function saveEpssScore({ db }: WriteContext, score: EpssScore): Promise<Outcome> {
  const [stored] = await storedScore(db, { cve_id: score.cve_id });
  if (stored?.percentage === score.percentage && stored.percentile === score.percentile) return "unchanged";
  await upsertScore(db, score);
  await copyScore(db, score);
  return stored ? "updated" : "added";
}

export async function saveCweName({ db }: WriteContext, { cwe, name }: CweName): Promise<Outcome> {
  const stored = await db.selectFrom("cwe_names").select("name").where("cwe", "=", cwe).executeTakeFirst();
  if (stored?.name === name) return "unchanged";
  await db
    .insertInto("cwe_names")
    .values({ cwe, name })
    .onConflict((conflict) => conflict.column("cwe").doUpdateSet({ name }))
    .execute();
  return stored ? "updated" : "added";
}
