import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import { type Db, flag, nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { hasRoleOn, type Viewer } from "../../access/index.ts";
import { accountsById } from "../../accounts/index.ts";
import { assertIssuesWritable, touchIssue } from "../../issues/index.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import type { PullEvent } from "../events.ts";
import type { Pull } from "../tables.ts";
import type { Reviewer } from "./events.ts";
import { requestsOn, selectReviewingTeams, teamHasRole, teamsAskedIn } from "./queries.ts";
import type { ReviewRequest } from "./tables.ts";

type Names = Schemas["ReviewerNames"];

const maxRequests = 100;

/** Clients recognize a refusal by its headline, so the first two follow GitHub's. */
const refused = (headline: string, field: string, message = headline): Invalid =>
  new Invalid({ field, message }, headline);

const keysOf = (names: string[] = []): string[] => [...new Set(names.map(nameKey))];

/** Those of the names that have a role on the repository, in the order given, and the others as faults. */
async function findReviewers(
  { db }: WriteContext,
  viewer: Viewer,
  repo: Repo,
  names: Names,
): Promise<{ reviewers: Reviewer[]; unknown: { field: keyof Names; name: string }[] }> {
  const [logins, slugs] = [keysOf(names.reviewers), keysOf(names.team_reviewers)];
  const holders = db.selectFrom("accounts").select(["id", "login_key"]).where(hasRoleOn(repo));
  const users = logins.length === 0 ? [] : await holders.where("login_key", "in", logins).execute();
  const granted = selectReviewingTeams(db, viewer, repo).where(teamHasRole(sql.ref("teams.id"), repo.id));
  const teams = slugs.length === 0 ? [] : await granted.where("teams.slug", "in", slugs).execute();

  const result: Awaited<ReturnType<typeof findReviewers>> = { reviewers: [], unknown: [] };
  for (const name of logins) {
    const user = users.find(({ login_key }) => login_key === name);
    if (user) result.reviewers.push({ userId: user.id });
    else result.unknown.push({ field: "reviewers", name });
  }
  for (const name of slugs) {
    const team = teams.find(({ slug }) => slug === name);
    if (team) result.reviewers.push({ teamId: team.id });
    else result.unknown.push({ field: "team_reviewers", name });
  }
  return result;
}

/** Those of the first reviewers who still exist and have a role, for a list that was made before the transaction. */
export async function withRoles(db: Db, repo: Repo, all: Reviewer[]): Promise<Reviewer[]> {
  const reviewers = all.slice(0, maxRequests);
  const [userIds, teamIds] = [reviewers.map(({ userId }) => userId ?? 0), reviewers.map(({ teamId }) => teamId ?? 0)];
  if (reviewers.length === 0) return [];
  const users = await db
    .selectFrom("accounts")
    .select("id")
    .where("id", "in", userIds)
    .where(hasRoleOn(repo))
    .execute();
  const granted = db
    .selectFrom("teams")
    .select("id")
    .where(teamHasRole(sql.ref("teams.id"), repo.id));
  const teams = await granted.where("id", "in", teamIds).execute();
  return reviewers.filter(({ userId, teamId }) => (userId ? users : teams).some(({ id }) => id === (userId ?? teamId)));
}

const requestTo = (requests: ReviewRequest[], { userId, teamId }: Reviewer): ReviewRequest | undefined =>
  requests.find(({ user_id, team_id }) => user_id === (userId ?? null) && team_id === (teamId ?? null));

/**
 * Asks those who are not asked yet. It does not check their access. Code owners beyond the limit are left out, as nobody
 * is there to be refused.
 */
export async function addRequests(
  tx: WriteContext,
  { repo, pull: before }: PullEvent,
  reviewers: Reviewer[],
  asCodeOwner: boolean,
): Promise<Pull> {
  const { db } = tx;
  const waiting = await requestsOn(db, [before]);
  const [wanted, room] = [reviewers.filter((one) => !requestTo(waiting, one)), maxRequests - waiting.length];
  if (wanted.length > room && !asCodeOwner)
    throw refused(`A pull request can have at most ${maxRequests} requested reviewers.`, "reviewers");
  const known = asCodeOwner ? reviewers.flatMap((one) => requestTo(waiting, one)?.id ?? []) : [];
  if (known.length > 0)
    await db.updateTable("review_requests").set({ as_code_owner: 1 }).where("id", "in", known).execute();

  const added = wanted.slice(0, room);
  if (added.length === 0) return before;
  const common = { issue_id: before.id, repo_id: repo.id, as_code_owner: flag(asCodeOwner) };
  const rows = added.map(({ userId = null, teamId = null }) => ({ ...common, user_id: userId, team_id: teamId }));
  await db.insertInto("review_requests").values(rows).execute();
  const pull = { ...before, ...(await touchIssue(tx, before.id)) };
  for (const reviewer of added) await tx.emit({ type: "pull.review_requested", repo, pull, reviewer, asCodeOwner });
  return pull;
}

export async function requestReviews(
  tx: WriteContext,
  viewer: Viewer,
  repo: Repo,
  pull: Pull,
  names: Names,
): Promise<Pull> {
  assertIssuesWritable(repo, pull);
  const { reviewers, unknown } = await findReviewers(tx, viewer, repo, names);
  if (reviewers.some(({ userId }) => userId === pull.author_id))
    throw refused("Review cannot be requested from pull request author.", "reviewers");
  if (unknown[0]) {
    throw refused(
      `Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${fullName(repo)} repository.`,
      unknown[0].field,
      `"${unknown[0].name}" was not found among those with a role on the repository.`,
    );
  }
  return addRequests(tx, { repo, pull }, reviewers, false);
}

/** Asks these, and withdraws the other requests that the caller can see. */
export async function replaceRequests(
  tx: WriteContext,
  viewer: Viewer,
  repo: Repo,
  before: Pull,
  names: Names,
): Promise<Pull> {
  const waiting = await requestsOn(tx.db, [before]);
  const users = await accountsById(
    tx.db,
    waiting.map(({ user_id }) => user_id),
  );
  const teams = await teamsAskedIn(tx.db, viewer, repo, waiting);
  const without = (all: string[], kept: string[] | undefined): string[] =>
    keysOf(all).filter((key) => !keysOf(kept).includes(key));
  const pull = await withdrawRequests(tx, viewer, repo, before, {
    reviewers: without(
      [...users.values()].map(({ login }) => login),
      names.reviewers,
    ),
    team_reviewers: without(
      [...teams.values()].map(({ slug }) => slug),
      names.team_reviewers,
    ),
  });
  return requestReviews(tx, viewer, repo, pull, names);
}

export async function withdrawRequests(
  tx: WriteContext,
  viewer: Viewer,
  repo: Repo,
  before: Pull,
  names: Names,
): Promise<Pull> {
  assertIssuesWritable(repo, before);
  const waiting = await requestsOn(tx.db, [before]);
  const ended = (await findReviewers(tx, viewer, repo, names)).reviewers.flatMap((reviewer) => {
    const request = requestTo(waiting, reviewer);
    return request ? { id: request.id, reviewer, asCodeOwner: request.as_code_owner === 1 } : [];
  });
  if (ended.length === 0) return before;
  const ids = ended.map(({ id }) => id);
  await tx.db.deleteFrom("review_requests").where("id", "in", ids).execute();
  const pull = { ...before, ...(await touchIssue(tx, before.id)) };
  for (const { reviewer, asCodeOwner } of ended)
    await tx.emit({ type: "pull.review_request_removed", repo, pull, reviewer, asCodeOwner });
  return pull;
}
