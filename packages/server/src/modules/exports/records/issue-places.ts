import * as z from "zod";
import { UserError } from "../../../platform/user-error.ts";
import { maxPinnedIssues } from "../../issues/index.ts";
import { login, positive, text } from "../format-parts.ts";
import { optionalLoginOf, pagesBy, type RepoExport } from "./repo-export.ts";
import { appearsTwice, linked, type RepoImport } from "./repo-import.ts";

// The numbers of deleted issues, pinned issues, and the branches that are linked to issues of their own repository.

export const deletedIssueSchema = z.object({ number: positive });
export const pinnedIssueSchema = z.object({ issue: positive, pinned_by: login });
export const linkedBranchSchema = z.object({ issue: positive, name: text });

export const deletedIssuePages = ({ db, repo }: RepoExport): AsyncGenerator<object[]> =>
  pagesBy("number", db.selectFrom("deleted_issues").select("number").where("repo_id", "=", repo.id));

async function* ofArchivedIssues(
  { links }: RepoExport,
  pages: AsyncIterable<{ id: number; issue_id: number }[]>,
): AsyncGenerator<object[]> {
  for await (const rows of pages) {
    yield rows.flatMap(({ id: _, issue_id, ...columns }) => {
      const issue = links.issue.get(issue_id);
      return issue ? { issue, ...columns } : [];
    });
  }
}

export function pinnedIssuePages(source: RepoExport): AsyncGenerator<object[]> {
  const columns = ["id", "issue_id", optionalLoginOf("pinned_by_id").as("pinned_by")] as const;
  const pins = source.db.selectFrom("pinned_issues").select(columns).where("repo_id", "=", source.repo.id);
  return ofArchivedIssues(source, pagesBy("id", pins));
}

export function linkedBranchPages(source: RepoExport): AsyncGenerator<object[]> {
  const branches = source.db.selectFrom("linked_branches").select(["id", "issue_id", "name"]);
  return ofArchivedIssues(source, pagesBy("id", branches.where("repo_id", "=", source.repo.id)));
}

export async function importDeletedIssue(
  { db, repo }: RepoImport,
  { number }: z.infer<typeof deletedIssueSchema>,
): Promise<void> {
  const insert = db.insertInto("deleted_issues").values({ repo_id: repo.id, number });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function importPinnedIssue(target: RepoImport, record: z.infer<typeof pinnedIssueSchema>): Promise<void> {
  const { db, repo, people } = target;
  const pins = await db.selectFrom("pinned_issues").select("id").where("repo_id", "=", repo.id).execute();
  if (pins.length >= maxPinnedIssues) throw new UserError(`A repository can pin only ${maxPinnedIssues} issues.`);
  const pinned_by_id = await people.authorId(record.pinned_by);
  await db
    .insertInto("pinned_issues")
    .values({ repo_id: repo.id, issue_id: linked(target, "issue", record.issue), pinned_by_id })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(appearsTwice(`pin of issue ${record.issue}`));
}

export async function importLinkedBranch(
  target: RepoImport,
  { issue, name }: z.infer<typeof linkedBranchSchema>,
): Promise<void> {
  const { db, repo, report } = target;
  if (target.flags.exclude_git_data) return report.add(repo, "Linked branches, which need their git data", [name]);
  await db
    .insertInto("linked_branches")
    .values({ repo_id: repo.id, issue_id: linked(target, "issue", issue), name })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(appearsTwice(`link of the branch ${name}`));
}
