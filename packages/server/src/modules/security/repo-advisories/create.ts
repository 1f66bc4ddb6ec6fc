import type { Schemas } from "@forgeline/contract";
import { type Db, nameKey, stamps } from "../../../kernel/db.ts";
import { alreadyTaken, Forbidden, Invalid } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { randomText } from "../../../platform/crypto/crypto.ts";
import { archivedRefusal } from "../../access/index.ts";
import { changeRepo, featureBits, type RepoRow, securityChanges } from "../../repos/index.ts";
import { changeFindings } from "./findings.ts";
import { setParts } from "./people.ts";
import { isIdTaken } from "./queries.ts";
import type { RepoAdvisory } from "./tables.ts";

/** GitHub's alphabet, which tools check an id against. */
const newId = (): string => `GHSA${[1, 2, 3].map(() => `-${randomText(4, "23456789cfghjmpqrvwx")}`).join("")}`;

/** Only a seed and an import choose the id. */
export async function insertAdvisory(
  db: Db,
  row: Omit<RepoAdvisory, "id" | "ghsa_id" | "ghsa_key">,
  ghsa_id: string = newId(),
): Promise<RepoAdvisory> {
  if (await isIdTaken(db, ghsa_id)) throw alreadyTaken("ghsa_id", ghsa_id)();
  const values = { ...row, ghsa_id, ghsa_key: nameKey(ghsa_id) };
  return db.insertInto("repo_advisories").values(values).returningAll().executeTakeFirstOrThrow();
}

async function open(
  { db, actor, now }: WriteContext<Actor>,
  repo: RepoRow,
  state: "draft" | "triage",
  input: Schemas["NewRepositoryAdvisory"],
  ghsaId: string | undefined,
): Promise<RepoAdvisory> {
  if (repo.archived) throw archivedRefusal();
  if (input.start_private_fork)
    throw new Invalid({ field: "start_private_fork", message: "This server has no temporary private forks." });
  const findings = JSON.stringify(await changeFindings(input));
  const unpublished = { publisher_id: null, published_at: null, closed_at: null };
  const row = { repo_id: repo.id, state, author_id: actor.id, findings, ...unpublished, ...stamps(now) };
  const advisory = await insertAdvisory(db, { ...row, accepted: state === "triage" ? 0 : null }, ghsaId);
  await setParts(db, advisory.id, "credits", input.credits ?? []);
  return advisory;
}

export const draftAdvisory = (
  tx: WriteContext<Actor>,
  repo: RepoRow,
  input: Schemas["NewRepositoryAdvisory"],
  ghsaId?: string,
): Promise<RepoAdvisory> => open(tx, repo, "draft", input, ghsaId);

export const takesReports = (repo: RepoRow): boolean =>
  (repo.security_features & featureBits.private_vulnerability_reporting) !== 0;

export async function setPrivateReporting(
  { db, now }: WriteContext,
  repo: RepoRow,
  status: "enabled" | "disabled",
): Promise<void> {
  await changeRepo(db, repo.id, await securityChanges(db, repo, { private_vulnerability_reporting: { status } }), now);
}

export async function reportVulnerability(
  tx: WriteContext<Actor>,
  repo: RepoRow,
  input: Schemas["VulnerabilityReport"],
  ghsaId?: string,
): Promise<RepoAdvisory> {
  if (!takesReports(repo)) throw new Forbidden("Repository does not have private vulnerability reporting enabled");
  const { login } = tx.actor;
  const advisory = await open(tx, repo, "triage", { ...input, credits: [{ login, type: "reporter" }] }, ghsaId);
  await setParts(tx.db, advisory.id, "collaborating_users", [{ login, type: "collaborator" }]);
  await tx.emit({ type: "repo_advisory.reported", advisory });
  return advisory;
}
