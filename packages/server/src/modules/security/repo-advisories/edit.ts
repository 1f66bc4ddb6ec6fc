import type { Schemas } from "@forgeline/contract";
import { Forbidden, Invalid, missing } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { archivedRefusal, type Visibility } from "../../access/index.ts";
import { findTeam } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { seesAlertsOf } from "../alerts/access.ts";
import { changeFindings, findingsOf } from "./findings.ts";
import { listAdvisory } from "./listing.ts";
import { setParts, setTeams } from "./people.ts";
import type { RepoAdvisory, State } from "./tables.ts";

type Changes = Schemas["RepositoryAdvisoryChanges"];

/** From each state, what asking for another leads to. */
const transitions: Record<State, Partial<Record<NonNullable<Changes["state"]>, State>>> = {
  triage: { draft: "draft", published: "published", closed: "closed" },
  draft: { published: "published", closed: "closed" },
  closed: { draft: "draft" },
  published: { closed: "withdrawn" },
  withdrawn: {},
};

function stateChanges(
  { actor, now }: WriteContext<Actor>,
  before: RepoAdvisory,
  asked: Changes["state"],
): Partial<RepoAdvisory> {
  if (asked === undefined || asked === before.state) return {};
  const state = transitions[before.state][asked];
  if (!state) throw new Invalid({ field: "state", message: `A ${before.state} advisory cannot become "${asked}".` });
  if (asked === "closed") return { state, closed_at: now };
  const open = { state, closed_at: null, accepted: before.accepted === null ? null : (1 as const) };
  return state === "published" ? { ...open, published_at: now, publisher_id: actor.id } : open;
}

function assertMayEdit(repo: Repo, { state }: RepoAdvisory, changes: Changes): void {
  if (repo.archived) throw archivedRefusal();
  if (!seesAlertsOf(repo, "admin")) {
    const { state: asked, collaborating_users, collaborating_teams } = changes;
    if (state !== "triage" && state !== "draft")
      throw new Forbidden(`Only an administrator or a security manager can edit a ${state} advisory.`);
    if ([asked, collaborating_users, collaborating_teams].some((value) => value !== undefined))
      throw new Forbidden("Only an administrator or a security manager can change the state or the collaborators.");
  }
  if (state === "withdrawn") throw new Invalid({ field: "state", message: "A withdrawn advisory cannot be changed." });
}

/** The caller can see `before`, so if it is unpublished they manage it or collaborate on it. */
export async function editAdvisory(
  tx: WriteContext<Actor>,
  visibility: Visibility,
  repo: Repo,
  before: RepoAdvisory,
  changes: Changes,
): Promise<RepoAdvisory> {
  const { db, actor, now } = tx;
  assertMayEdit(repo, before, changes);
  const { credits, collaborating_users: logins, collaborating_teams: slugs } = changes;
  if (credits !== undefined) await setParts(db, before.id, "credits", credits);
  if (logins !== undefined) {
    const users = (logins ?? []).map((login) => ({ login, type: "collaborator" as const }));
    await setParts(db, before.id, "collaborating_users", users);
  }
  if (slugs !== undefined) {
    const teamIds: number[] = [];
    for (const slug of slugs ?? []) {
      const team = await findTeam(db, visibility, repo.owner_id, slug);
      if (!team) throw missing("collaborating_teams", `team "${slug.slice(0, 100)}"`);
      teamIds.push(team.id);
    }
    await setTeams(db, before.id, teamIds);
  }
  const findings = JSON.stringify(await changeFindings(changes, findingsOf(before)));
  const advisory = await db
    .updateTable("repo_advisories")
    .set({ findings, ...stateChanges(tx, before, changes.state), updated_at: now })
    .where("id", "=", before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const isNews = before.state !== "published" && advisory.state === "published";
  if (isNews) await tx.emit({ type: "repo_advisory.published", advisory });
  await listAdvisory(tx, repo, advisory, isNews && actor.site_admin === 1);
  return advisory;
}
