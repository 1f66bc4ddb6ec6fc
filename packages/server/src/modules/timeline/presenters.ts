import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { View } from "../../kernel/http/view.ts";
import { fullVisibility } from "../access/index.ts";
import { accountsById, ghost, presentUser } from "../accounts/index.ts";
import { loadPerformedVia, type Performed } from "../apps/index.ts";
import { type Issue, issuePageUrl, type Relation, relationOf } from "../issues/index.ts";
import { presentTeam, selectTeams } from "../orgs/index.ts";
import { commitUrl } from "../refs/index.ts";
import { fullName, type Repo, repoUrl, selectRepos } from "../repos/index.ts";
import type { ItemDetails, TimelineItem } from "./tables.ts";

export type Fields<Shape> = { [Name in keyof Shape]: Renderable<Shape[Name]> };

export const idsIn = <Row>(rows: readonly Row[], pick: (row: Row) => number | null): number[] => [
  ...new Set(rows.map(pick).filter((id) => id !== null)),
];

/** Runs no query for no ids. */
export const byId = async <Row extends { id: number }>(
  ids: number[],
  load: (ids: number[]) => { execute(): Promise<Row[]> },
): Promise<Map<number | null, Row>> =>
  new Map((ids.length === 0 ? [] : await load(ids).execute()).map((row) => [row.id, row]));

/** As GitHub's: the initials of the type, such as `LE` for a LabeledEvent. */
export const prefixOf = (event: string): string =>
  `${event
    .split(/[_-]/)
    .map((word) => word[0])
    .join("")}E`.toUpperCase();

const performed = ({ actor_id, via_app_id }: TimelineItem): Performed => ({ author_id: actor_id, via_app_id });

const presentRelated = (issue: Issue, repo: Repo | undefined, view: View): Schemas["RelatedIssue"] | undefined =>
  repo && {
    id: issue.id,
    number: issue.number,
    title: issue.title,
    state: issue.state,
    state_reason: issue.state_reason,
    html_url: issuePageUrl(repo, issue, view),
    repository: { id: repo.id, name: repo.name, full_name: fullName(repo) },
  };

/** Loads at once all that these events of one repository show. They must come from a query that checks visibility. */
export async function eventPresenter(
  { db, view, repo }: { db: Db; view: View; repo: Repo },
  items: readonly TimelineItem[],
): Promise<(item: TimelineItem) => Fields<Schemas["IssueEvent"]>> {
  const accounts = await accountsById(
    db,
    items.flatMap(({ actor_id, user_id }) => [actor_id, user_id]),
  );
  const performedVia = await loadPerformedVia(db, items.map(performed), (id) => accounts.get(id));
  const teams = await byId(
    idsIn(items, (item) => item.team_id),
    (ids) => selectTeams(db, fullVisibility).where("teams.id", "in", ids),
  );
  const related = await byId(
    idsIn(items, (item) => (relationOf(item.event) ? item.source_issue_id : null)),
    (ids) => db.selectFrom("issues").selectAll().where("id", "in", ids),
  );
  const sources = await byId(
    [...idsIn(items, (item) => item.source_repo_id), ...idsIn([...related.values()], (issue) => issue.repo_id)],
    (ids) => selectRepos(db, view.viewer.visibility).where("repos.id", "in", ids),
  );
  const user = (id: number | null): Renderable<Schemas["SimpleUser"]> => presentUser(accounts.get(id) ?? ghost, view);

  return (item) => {
    const { id, commit_sha, review_id } = item;
    const event = item.event as Schemas["IssueEventName"];
    const { label, milestone, issue_type, prev_issue_type, rename, lock_reason, state_reason, dismissal }: ItemDetails =
      JSON.parse(item.details ?? "{}");
    const [actor, team] = [user(item.actor_id), teams.get(item.team_id)];
    const other = related.get(item.source_issue_id);
    const otherAs = (relation: Relation): Schemas["RelatedIssue"] | undefined =>
      other && relationOf(event) === relation ? presentRelated(other, sources.get(other.repo_id), view) : undefined;
    const isAssignment = event === "assigned" || event === "unassigned";
    const isRequest = event === "review_requested" || event === "review_request_removed";
    return {
      id,
      node_id: nodeId(prefixOf(event), repo.id, id),
      url: `${repoUrl(repo, view)}/issues/events/${id}`,
      event,
      actor,
      commit_id: commit_sha,
      commit_url: commit_sha && commitUrl(commit_sha, sources.get(item.source_repo_id) ?? repo, view),
      created_at: item.created_at,
      performed_via_app: performedVia(performed(item), view),
      label,
      milestone,
      issue_type,
      prev_issue_type,
      sub_issue: otherAs("sub_issue"),
      parent_issue: otherAs("parent_issue"),
      blocked_by: otherAs("blocked_by"),
      blocking: otherAs("blocking"),
      rename,
      lock_reason,
      state_reason,
      assignee: isAssignment ? user(item.user_id) : undefined,
      assigner: isAssignment ? actor : undefined,
      review_requester: isRequest ? actor : undefined,
      requested_reviewer: isRequest && item.team_id === null ? user(item.user_id) : undefined,
      requested_team: team && presentTeam(team, repo.owner_login, view),
      dismissed_review:
        dismissal && review_id !== null
          ? {
              state: dismissal.state,
              review_id,
              dismissal_message: dismissal.message,
              dismissal_commit_id: dismissal.commit ?? undefined,
            }
          : undefined,
    };
  };
}
