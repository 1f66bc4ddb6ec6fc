import { routes, type Schemas } from "@forgeline/contract";
import * as z from "zod";
import { flag } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { UserError } from "../../../platform/user-error.ts";
import { ghsaPattern, loadRepoAdvisories } from "../../security/index.ts";
import { bodyOf, login, optionalTime, text, times } from "../format-parts.ts";
import { byParent, idsOf, optionalLoginOf, pagesBy, type RepoExport } from "./repo-export.ts";
import { type RepoImport, teamId } from "./repo-import.ts";

export const advisorySchema = z
  .object({
    ghsa_id: z.string().regex(ghsaPattern),
    state: z.enum(["triage", "draft", "published", "withdrawn", "closed"]),
    accepted: z.boolean().nullable(),
    author: login,
    publisher: login,
    details: bodyOf<Schemas["NewRepositoryAdvisory"]>(routes.createRepoAdvisory, "an advisory"),
    collaborating_users: z.array(text).max(50),
    collaborating_teams: z.array(text).max(50),
    ...times,
    published_at: optionalTime,
    closed_at: optionalTime,
  })
  .refine(
    ({ state, published_at }) => (published_at !== null) === (state === "published" || state === "withdrawn"),
    "Only a published or withdrawn advisory has published_at.",
  );

export async function* advisoryPages({ db, repo }: RepoExport): AsyncGenerator<z.input<typeof advisorySchema>[]> {
  const query = db
    .selectFrom("repo_advisories")
    .select(["id", "ghsa_id", "state", "accepted", "findings", "created_at", "updated_at", "published_at", "closed_at"])
    .select([optionalLoginOf("author_id").as("author"), optionalLoginOf("publisher_id").as("publisher")])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", query)) {
    const { findingsOf, peopleOf } = await loadRepoAdvisories();
    const peopleIn = byParent((await peopleOf(db, idsOf(rows))).map((row) => ({ ...row, parent: row.advisory_id })));
    const teams = db.selectFrom("repo_advisory_teams").innerJoin("teams", "teams.id", "team_id");
    const named = teams.select(["advisory_id as parent", "slug"]).where("advisory_id", "in", idsOf(rows));
    const teamsIn = byParent(await named.orderBy("slug").execute());
    yield rows.map(({ id, findings, accepted, ...row }) => {
      const { cwes, cvss_severities, severity, ...said } = findingsOf({ findings });
      const cvss_vector_string = cvss_severities.cvss_v4.vector_string ?? cvss_severities.cvss_v3.vector_string;
      const credits = peopleIn(id).flatMap(({ login, part }) => (part === "collaborator" ? [] : { login, type: part }));
      return {
        ...row,
        accepted: accepted === null ? null : accepted === 1,
        details: {
          ...said,
          ...(cvss_vector_string ? { cvss_vector_string } : { severity }),
          cwe_ids: cwes.map(String),
          credits,
        },
        collaborating_users: peopleIn(id).flatMap(({ login, part }) => (part === "collaborator" ? login : [])),
        collaborating_teams: teamsIn(id).map(({ slug }) => slug),
      };
    });
  }
}

async function restore(target: RepoImport, record: z.output<typeof advisorySchema>): Promise<void> {
  const { db, tx, repo, people, report } = target;
  const { changeFindings, insertAdvisory, isIdTaken, listAdvisory, setParts, setTeams } = await loadRepoAdvisories();
  const { ghsa_id, accepted, author, publisher, details, collaborating_users, collaborating_teams, ...kept } = record;
  const isTaken = await isIdTaken(db, ghsa_id);
  if (isTaken) report.add(repo, "Ids of advisories, which are taken on this server", [ghsa_id]);
  const row = {
    ...kept,
    repo_id: repo.id,
    accepted: accepted === null ? null : flag(accepted),
    author_id: await people.authorId(author),
    publisher_id: await people.authorId(publisher),
    findings: JSON.stringify(await changeFindings(details)),
  };
  const advisory = await insertAdvisory(db, row, isTaken ? undefined : ghsa_id);
  async function present<Named extends { login: string }>(all: Named[]): Promise<Named[]> {
    const here: Named[] = [];
    for (const each of all) if ((await people.authorId(each.login)) !== null) here.push(each);
    return here;
  }
  const collaborators = collaborating_users.map((login) => ({ login, type: "collaborator" as const }));
  await setParts(db, advisory.id, "credits", await present(details.credits ?? []));
  await setParts(db, advisory.id, "collaborating_users", await present(collaborators));
  const teamIds: number[] = [];
  for (const slug of collaborating_teams) {
    const id = await teamId(target, slug);
    if (id === null) report.add(repo, "Teams that collaborate on advisories", [slug]);
    else teamIds.push(id);
  }
  await setTeams(db, advisory.id, teamIds);
  await listAdvisory(tx, repo, advisory);
}

export const importAdvisory: typeof restore = (target, record) =>
  restore(target, record).catch((error) => {
    throw error instanceof Invalid ? new UserError(`${record.ghsa_id}: ${error.faults[0]?.message}`) : error;
  });
