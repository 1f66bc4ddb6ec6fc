import { type RawBuilder, sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { grantedRole, holdsLevel, repoRole, type Viewer } from "../../access/index.ts";
import { ofLiveApp } from "../../apps/index.ts";
import { readableIssue } from "../../issues/index.ts";
import { inTeam } from "../../orgs/index.ts";
import { reviewingTeamShownTo } from "../../pulls/index.ts";
import {
  accountIdOf,
  allOf,
  always,
  anyOf,
  badValue,
  type Condition,
  dateRange,
  eachValue,
  likeInAnyCase,
  literally,
  loginKeyOf,
  type Meaning,
  not,
  oneOf,
  startsWithId,
  yesOrNo,
} from "../query/conditions.ts";

// The qualifiers about pull requests. The conditions are on `issues` joined with `repos`.

export const isPull: Condition = sql`issues.is_pull = 1`;
const ofPull = (condition: Condition): Condition =>
  sql`exists (select 1 from pulls where pulls.issue_id = issues.id and ${condition})`;

/** The commit is in the pull request, or is what its merge made. */
export const hasCommit = (start: string): Condition =>
  anyOf([
    sql`exists (select 1 from pull_commits where pull_commits.issue_id = issues.id and position is not null
      and ${startsWithId("pull_commits.sha", start)})`,
    allOf([sql`issues.merged_at is not null`, ofPull(startsWithId("pulls.merge_commit_sha", start))]),
  ]);

/** A reviewer's last word, if they can push. */
const hasVerdict = (state: string): Condition => sql`exists (select 1 from reviews as verdict
  join accounts as reviewer on reviewer.id = verdict.author_id
  where verdict.issue_id = issues.id and verdict.state = ${state} and ${isLiveAccount("reviewer.id")}
    and not exists (select 1 from reviews as later where later.issue_id = issues.id and later.author_id = reviewer.id
      and later.id > verdict.id and later.state in ('APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'))
    and (reviewer.type = 'Bot' or ${grantedRole(sql.ref<number>("reviewer.id"))} >= ${sql.lit(repoRole.write)}))`;

const hasStatus = (states: string[]): Condition => sql`exists (select 1 from statuses
  where statuses.repo_id = pulls.repo_id and statuses.sha = pulls.head_sha and statuses.latest = 1
    and statuses.state in (${sql.join(states)}))`;

/** Of the runs that `currentChecks` gives. */
const hasCheckRun = (condition: Condition): Condition => sql`exists (select 1 from check_suites as suite
  join check_runs as run on run.suite_id = suite.id and run.latest = 1
  where suite.repo_id = pulls.repo_id and suite.head_sha = pulls.head_sha and ${ofLiveApp("suite.app_id")} and ${condition}
    and not exists (select 1 from check_suites as other join check_runs as later on later.suite_id = other.id
      where other.repo_id = suite.repo_id and other.head_sha = suite.head_sha and other.id <> suite.id
        and coalesce(other.app_id, 0) = coalesce(suite.app_id, 0) and other.workflow_key = suite.workflow_key
        and later.latest = 1 and case when (other.head_branch is null) = (suite.head_branch is null)
          then later.name = run.name and later.id > run.id else suite.head_branch is null end))`;

function statusQualifier({ permissions, scopes }: Viewer): Meaning {
  const failure = anyOf([
    hasStatus(["failure", "error"]),
    hasCheckRun(sql`run.conclusion not in ('success', 'neutral', 'skipped')`),
  ]);
  const isRunning = anyOf([hasStatus(["pending"]), hasCheckRun(sql`run.conclusion is null`)]);
  const success = allOf([not(failure), not(isRunning), anyOf([hasStatus(["success"]), hasCheckRun(always)])]);
  const readsChecks =
    scopes !== null || (["statuses", "checks"] as const).some((name) => holdsLevel(permissions ?? {}, name, "read"));
  const where = (state: Condition): Condition => ofPull(readsChecks ? state : allOf([sql`repos.private = 0`, state]));
  return oneOf({ success: where(success), failure: where(failure), pending: where(not(anyOf([failure, success]))) });
}

/** The inner `issues` and `repos` are those of the link's other end, which the viewer must be able to read. */
function hasLink(viewer: Viewer, own: string, other: string): Condition {
  return sql`exists (select 1 from closing_links as link
    join pulls on pulls.issue_id = link.pull_id
    join repos as base on base.id = pulls.repo_id and base.default_branch = pulls.base_ref
    where link.${sql.ref(own)} = issues.id and exists (select 1 from issues join repos on repos.id = issues.repo_id
      where issues.id = link.${sql.ref(other)} and ${readableIssue(viewer)}))`;
}

function requestQualifiers(viewer: Viewer): Record<string, Meaning> {
  const ofUser = (login: string): RawBuilder<unknown> =>
    sql`select issue_id from review_requests where user_id = ${accountIdOf(login, viewer)}`;
  const ofTeams = (teams: Condition): RawBuilder<unknown> => sql`select issue_id from review_requests
    join teams on teams.id = review_requests.team_id
    where ${teams} and ${reviewingTeamShownTo(viewer, { role: repoRole.none })}`;
  function ofTeamsWith(login: string): RawBuilder<unknown> {
    const { permissions, actor } = viewer;
    const isSelf = actor !== null && loginKeyOf(login, viewer) === nameKey(actor.login);
    const seesMembers = isSelf || permissions === null || holdsLevel(permissions, "members", "read");
    return ofTeams(seesMembers ? inTeam(sql.ref<number>("teams.id"), accountIdOf(login, viewer)) : not(always));
  }
  return {
    "user-review-requested": eachValue((login) => sql`issues.id in (${ofUser(login)})`),
    "review-requested": eachValue((login) => sql`issues.id in (${ofUser(login)} union ${ofTeamsWith(login)})`),
    "team-review-requested": eachValue((value, qualifier) => {
      const [org = "", slug] = nameKey(value).split("/");
      if (!slug) throw badValue(qualifier, "a team, as in acme/core");
      return sql`issues.id in (${ofTeams(sql`teams.org_id = ${accountIdOf(org, viewer)} and teams.slug = ${slug}`)})`;
    }),
  };
}

/** `lacksApproval` holds for an open pull request whose rules ask for more approvals than it has. */
export function pullQualifiers(viewer: Viewer, lacksApproval: Condition): Record<string, Meaning> {
  const [isApproved, isRejected] = [hasVerdict("APPROVED"), hasVerdict("CHANGES_REQUESTED")];
  return {
    ...requestQualifiers(viewer),
    draft: yesOrNo(sql`issues.draft = 1`),
    merged: dateRange("issues.merged_at"),
    head: ({ value }) => ofPull(likeInAnyCase("pulls.head_ref", `${literally(value)}%`)),
    base: ({ value }) => ofPull(likeInAnyCase("pulls.base_ref", literally(value))),
    status: statusQualifier(viewer),
    linked: oneOf({ pr: hasLink(viewer, "issue_id", "pull_id"), issue: hasLink(viewer, "pull_id", "issue_id") }),
    review: oneOf({
      none: allOf([isPull, not(isApproved), not(isRejected)]),
      required: allOf([isPull, not(isRejected), lacksApproval]),
      approved: allOf([isApproved, not(isRejected), not(lacksApproval)]),
      changes_requested: isRejected,
    }),
    "reviewed-by": eachValue(
      (login) => sql`issues.id in (select issue_id from reviews
        where author_id = ${accountIdOf(login, viewer)} and state <> 'PENDING')`,
    ),
  };
}
