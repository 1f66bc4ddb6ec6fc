import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { View } from "../../../kernel/http/view.ts";
import type { Visibility } from "../../access/index.ts";
import { accountsById, userFields } from "../../accounts/index.ts";
import { presentTeam, selectTeams } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { originUrls, presentCwes } from "../advisories/presenters.ts";
import { cweNamesOf } from "../advisories/queries.ts";
import { findingsOf, identifiersOf } from "./findings.ts";
import { peopleOf, type ViewedAdvisory } from "./queries.ts";

/** `visibility` decides which teams are shown. */
export async function presentRepoAdvisories(
  { db, view }: { db: Db; view: View },
  visibility: Visibility,
  advisories: (ViewedAdvisory & { repo: Repo })[],
): Promise<Schemas["RepositoryAdvisory"][]> {
  if (advisories.length === 0) return [];
  const parsed = advisories.map((advisory) => ({ advisory, findings: findingsOf(advisory) }));
  const ids = advisories.map(({ id }) => id);
  const accounts = await accountsById(
    db,
    advisories.flatMap(({ author_id, publisher_id }) => [author_id, publisher_id]),
  );
  const cweNames = await cweNamesOf(
    db,
    parsed.flatMap(({ findings }) => findings.cwes),
  );
  const people = await peopleOf(db, ids);
  const teams = await selectTeams(db, visibility)
    .innerJoin("repo_advisory_teams as named", "named.team_id", "teams.id")
    .select("named.advisory_id")
    .where("named.advisory_id", "in", ids)
    .orderBy("teams.id")
    .execute();
  function userOf(id: number | null): Schemas["SimpleUser"] | null {
    const account = accounts.get(id);
    return account ? userFields(account, view) : null;
  }

  return parsed.map(({ advisory, findings }): Schemas["RepositoryAdvisory"] => {
    const { id, ghsa_id, state, accepted, repo } = advisory;
    const forInsiders = <Value>(value: Value): Value | null => (advisory.viewer_is_insider ? value : null);
    const named = people.filter(({ advisory_id }) => advisory_id === id);
    const credits = named.flatMap(({ part, ...user }) => (part === "collaborator" ? [] : { user, type: part }));
    const { url, html_url } = originUrls(repo, ghsa_id, view);
    return {
      ghsa_id,
      url,
      html_url,
      ...findings,
      author: forInsiders(userOf(advisory.author_id)),
      publisher: userOf(advisory.publisher_id),
      identifiers: identifiersOf(ghsa_id, findings),
      state,
      created_at: advisory.created_at,
      updated_at: advisory.updated_at,
      published_at: advisory.published_at,
      closed_at: state === "closed" ? advisory.closed_at : null,
      withdrawn_at: state === "withdrawn" ? advisory.closed_at : null,
      submission: accepted === null ? null : forInsiders({ accepted: accepted === 1 }),
      cvss: findings.cvss_severities.cvss_v3,
      cwes: presentCwes(findings.cwes, cweNames),
      cwe_ids: findings.cwes.map((cwe) => `CWE-${cwe}`),
      credits: credits.map(({ user, type }) => ({ login: user.login, type })),
      credits_detailed: credits.map(({ user, type }) => ({ user: userFields(user, view), type, state: "accepted" })),
      collaborating_users: forInsiders(
        named.filter(({ part }) => part === "collaborator").map((user) => userFields(user, view)),
      ),
      collaborating_teams: forInsiders(
        teams.filter(({ advisory_id }) => advisory_id === id).map((team) => presentTeam(team, repo.owner_login, view)),
      ),
      private_fork: null,
    };
  });
}
