import { sql } from "kysely";
import { type Db, nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { type GraphqlContext, groupLoader, type Loader, loader, rowLoader } from "../../../kernel/graphql/index.ts";
import type { Select } from "../../../platform/db/paging.ts";
import { type InRepo, loadRepo, type Repo } from "../../repos/index.ts";
import { readableKinds } from "../guards.ts";
import { milestonesById } from "../milestones/queries.ts";
import type { Issue, IssueType, Label, Milestone } from "../tables.ts";

export const mayRead = ({ viewer }: GraphqlContext, repo: Repo, is_pull: Issue["is_pull"]): boolean =>
  readableKinds(viewer, repo).includes(is_pull);

async function ifReadable(context: GraphqlContext, issue: Issue | undefined): Promise<InRepo<Issue> | undefined> {
  const repo = issue && (await loadRepo(context, issue.repo_id));
  return issue && repo && mayRead(context, repo, issue.is_pull) ? { ...issue, repo } : undefined;
}

const loadRow = rowLoader(({ db }, ids) => db.selectFrom("issues").selectAll().where("id", "in", ids).execute());

/** An issue, or the issue of a pull request, if the caller may read it. */
export const loadIssue: Loader<number | null, InRepo<Issue> | undefined> = async (context, id) =>
  ifReadable(context, await loadRow(context, id));

/** Of a record that the caller has reached, such as a comment. */
export const parentIssue = async (
  context: GraphqlContext,
  { issue_id }: { issue_id: number },
): Promise<InRepo<Issue>> => found(await loadIssue(context, issue_id));

/** Rows by their repository and a column that is unique within it. */
export function loaderByKey<Row extends { repo_id: number }, Column extends keyof Row & string>(
  select: (db: Db) => Select<Row>,
  column: Column,
): (context: GraphqlContext, repo: Repo, value: Row[Column]) => Promise<InRepo<Row> | undefined> {
  type Key = [repoId: number, value: Row[Column]];
  const load = loader(
    async ({ db }, keys: Key[]) => {
      const among = (at: 0 | 1): unknown[] => [...new Set(keys.map((key) => key[at]))];
      const rows = await select(db).where("repo_id", "in", among(0)).where(sql.ref(column), "in", among(1)).execute();
      const byKey = new Map((rows as Row[]).map((row) => [[row.repo_id, row[column]].join(), row]));
      return keys.map((key) => byKey.get(key.join()));
    },
    (key) => key.join(),
  );
  return async (context, repo, value) => {
    const row = await load(context, [repo.id, value]);
    return row && { ...row, repo };
  };
}

const loadNumbered = loaderByKey<Issue, "number">((db) => db.selectFrom("issues").selectAll(), "number");
const loadKeyed = loaderByKey<Label, "name_key">((db) => db.selectFrom("labels").selectAll(), "name_key");

export const loadLabelNamed = (context: GraphqlContext, repo: Repo, name: string): Promise<InRepo<Label> | undefined> =>
  loadKeyed(context, repo, nameKey(name));

/** As `loadIssue`. */
export async function loadIssueNumbered(
  context: GraphqlContext,
  repo: Repo,
  number: number,
): Promise<InRepo<Issue> | undefined> {
  const issue = await loadNumbered(context, repo, number);
  return issue && mayRead(context, repo, issue.is_pull) ? issue : undefined;
}

export const loadMilestone: Loader<number | null, Milestone | undefined> = rowLoader(async ({ db }, ids) => [
  ...(await milestonesById(db, ids)).values(),
]);

/** By the owner's id, with the disabled ones. */
export const loadOwnersTypes: Loader<number, IssueType[]> = groupLoader(
  ({ db }, ids) => db.selectFrom("issue_types").selectAll().where("org_id", "in", ids).orderBy("id").execute(),
  ({ org_id }) => org_id,
);

/** For rows that have an `issue_id`, and are seen by whoever may read that issue. */
export function loaderInIssue<Row extends { issue_id: number }>(
  load: Loader<number | null, Row | undefined>,
): Loader<number | null, InRepo<Row> | undefined> {
  return async (context, id) => {
    const row = await load(context, id);
    const issue = row && (await loadIssue(context, row.issue_id));
    return row && issue && { ...row, repo: issue.repo };
  };
}

export const loadComment = loaderInIssue(
  rowLoader(({ db }, ids) => db.selectFrom("issue_comments").selectAll().where("id", "in", ids).execute()),
);
