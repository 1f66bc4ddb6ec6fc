// A published advisory's copy in the global database. Anyone can publish one about any package, so the copy is
// `unreviewed`, and raises no alerts, until a site administrator vouches for it.

import type { Db } from "../../../kernel/db.ts";
import { found, Invalid } from "../../../kernel/errors.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { publicVisibility } from "../../access/index.ts";
import { findRepoById, type RepoRow } from "../../repos/index.ts";
import { type AdvisoryContent, type NewAdvisory, ownRevision } from "../advisories/model.ts";
import { findAdvisory } from "../advisories/queries.ts";
import { saveAdvisory } from "../advisories/save.ts";
import { findingsOf, identifiersOf } from "./findings.ts";
import { peopleOf } from "./queries.ts";
import type { RepoAdvisory } from "./tables.ts";

async function findCopy(db: Db, ghsaId: string): Promise<NewAdvisory | undefined> {
  const row = await findAdvisory(db, ghsaId);
  if (!row) return undefined;
  if (row.revision !== ownRevision)
    throw new Invalid({ message: `${ghsaId} was imported from OSV, and only another import can change it.` });
  const rows = await db.selectFrom("advisory_packages").selectAll().where("advisory_id", "=", row.id).execute();
  const packages = rows.map(({ ecosystem, name_key, ranges }) => ({ ecosystem, name_key, ranges: JSON.parse(ranges) }));
  return { content: JSON.parse(row.content), revision: ownRevision, packages };
}

const reviewedAt = (time: string | null): Pick<AdvisoryContent, "type" | "service_reviewed_at"> => ({
  type: time ? "reviewed" : "unreviewed",
  service_reviewed_at: time,
});

async function saveCopy(tx: WriteContext, copy: NewAdvisory, before: NewAdvisory | undefined): Promise<void> {
  const { content } = copy;
  if ((await saveAdvisory(tx, copy)) === "unchanged" || content.type !== "reviewed") return;
  const wasAnnounced = before?.content.type === "reviewed";
  if (content.withdrawn_at && !wasAnnounced) return;
  const action = content.withdrawn_at ? "withdrawn" : wasAnnounced ? "updated" : "published";
  await tx.emit({ type: "advisory.announced", action, content });
}

const amend = (tx: WriteContext, copy: NewAdvisory, changes: Partial<AdvisoryContent>): Promise<void> =>
  saveCopy(tx, { ...copy, content: { ...copy.content, ...changes, updated_at: tx.now } }, copy);

export async function setReviewed(tx: WriteContext, ghsaId: string, isReviewed: boolean): Promise<void> {
  const copy = found(await findCopy(tx.db, ghsaId));
  if (isReviewed !== (copy.content.type === "reviewed")) await amend(tx, copy, reviewedAt(isReviewed ? tx.now : null));
}

/**
 * Brings the copy up to date, if the advisory is published. Nothing leaves a private repository but the withdrawal of
 * what it published while it was public. `vouched` says that a site administrator is publishing it.
 */
export async function listAdvisory(
  tx: WriteContext,
  repo: Pick<RepoRow, "private">,
  advisory: RepoAdvisory,
  vouched = false,
): Promise<void> {
  const { ghsa_id, published_at, updated_at, closed_at } = advisory;
  if (published_at === null) return;
  const findings = findingsOf(advisory);
  const { vulnerabilities, packages } = (await import("./affected.ts")).readVulnerabilities(findings.vulnerabilities);
  const before = await findCopy(tx.db, ghsa_id);
  if (repo.private) return before && closed_at ? amend(tx, before, { withdrawn_at: closed_at }) : undefined;

  // A review covers the packages that the advisory named then.
  const isCovered = packages.every(({ ecosystem, name_key }) =>
    before?.packages.some((known) => known.ecosystem === ecosystem && known.name_key === name_key),
  );
  const people = await peopleOf(tx.db, [advisory.id]);
  const content: AdvisoryContent = {
    ghsa_id,
    ...findings,
    ...reviewedAt(vouched ? tx.now : isCovered ? (before?.content.service_reviewed_at ?? null) : null),
    severity: findings.severity ?? "unknown",
    source_code_location: null,
    identifiers: identifiersOf(ghsa_id, findings),
    references: [],
    published_at,
    updated_at,
    nvd_published_at: null,
    withdrawn_at: closed_at,
    vulnerabilities,
    credits: people.flatMap(({ login, part }) => (part === "collaborator" ? [] : { name: login, type: part })),
  };
  await saveCopy(tx, { content, packages, revision: ownRevision }, before);
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "list-advisories": { repoId: number };
  }
}

/** For a repository that has become public. Each advisory takes a transaction of its own. */
export const runListing: JobHandler<"list-advisories"> = async ({ repoId }, { store, write }, closing) => {
  const published = (db: Db) =>
    db.selectFrom("repo_advisories").where("repo_id", "=", repoId).where("state", "=", "published");
  for (const { id } of await published(store.read).select("id").orderBy("id").execute()) {
    closing.throwIfAborted();
    await write(async (tx) => {
      const repo = await findRepoById(tx.db, publicVisibility, repoId);
      const advisory = await published(tx.db).selectAll().where("id", "=", id).executeTakeFirst();
      if (repo && advisory) await listAdvisory(tx, repo, advisory);
    });
  }
};
