import type { Updateable } from "kysely";
import type { Tables } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { publicVisibility } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { adjustOpenCount } from "./counters.ts";
import { type IssueChange, type LinkChanges, noLinkChanges } from "./events.ts";
import { newMentions, recordMentions } from "./mentions.ts";
import { milestonesById } from "./milestones/queries.ts";
import type { Issue } from "./tables.ts";
import { shownTypesById } from "./types/queries.ts";

export type IssueColumns = Updateable<Tables["issues"]>;

/** Sets `updated_at` and emits nothing. For what a pull request has its own event for, such as a push or `draft`. */
export const touchIssue = ({ db, now }: WriteContext, id: number, columns: IssueColumns = {}): Promise<Issue> =>
  db
    .updateTable("issues")
    .set({ ...columns, updated_at: now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();

interface Update extends Partial<Pick<IssueChange, "visibility" | "cause">> {
  columns?: IssueColumns;
  /** What has been stored already. */
  links?: Partial<LinkChanges>;
}

/** Every change of an issue ends here. One that changes nothing leaves `updated_at` alone, and emits nothing. */
export async function saveIssue(tx: WriteContext, repo: Repo, before: Issue, update: Update): Promise<Issue> {
  const { db } = tx;
  const { columns = {}, links = {}, visibility = publicVisibility, cause } = update;
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== before[name as keyof Issue];
  if (!Object.entries(columns).some(differs) && Object.values(links).flat().length === 0) return before;

  const issue = await touchIssue(tx, before.id, columns);
  if (issue.state !== before.state) await adjustOpenCount(db, { repoId: repo.id, by: issue.state === "open" ? 1 : -1 });
  const moved = issue.milestone_id !== before.milestone_id;
  const milestones = await milestonesById(db, moved ? [before.milestone_id, issue.milestone_id] : []);
  const types = await shownTypesById(db, issue.type_id === before.type_id ? [] : [before.type_id, issue.type_id]);
  const mentions = issue.body === before.body ? [] : newMentions(before.body, issue.body);
  await recordMentions(db, issue, mentions);
  await tx.emit({
    type: "issue.updated",
    repo,
    before,
    issue,
    mentions,
    visibility,
    cause,
    milestoned: milestones.get(issue.milestone_id),
    demilestoned: milestones.get(before.milestone_id),
    typed: types.get(issue.type_id),
    untyped: types.get(before.type_id),
    ...noLinkChanges,
    ...links,
  });
  return issue;
}
