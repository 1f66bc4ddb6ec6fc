import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import type { Renderable } from "../../kernel/http/json.ts";
import type { View } from "../../kernel/http/view.ts";
import { countRows, type Page, paginate } from "../../platform/db/paging.ts";
import { assertIssueAccess, type Issue, loadFullIssueDetails, presentIssue } from "../issues/index.ts";
import type { Repo } from "../repos/index.ts";
import { issueSearch } from "./kinds/issues.ts";
import type { Searcher } from "./query/compile.ts";

export interface RepoIssues {
  issues: Renderable<Schemas["Issue"]>[];
  /** Of all pages. */
  total: number;
  /** The matches in each state, whichever was asked for. */
  counts: Record<Issue["state"], number>;
}

/** Searches the issues or the pull requests of one repository. No qualifier or operator in `q` leads out of those. */
export async function searchRepoIssues(
  context: Searcher & { repo: Repo; view: View },
  { q, state, is_pull }: { q: string; state: Issue["state"] | undefined } & Pick<Issue, "is_pull">,
  page: Page,
): Promise<RepoIssues> {
  const { db, viewer, repo, view } = context;
  assertIssueAccess(viewer, repo, { is_pull }, "read");
  const within = sql<boolean>`(issues.repo_id = ${repo.id} and issues.is_pull = ${sql.lit(is_pull)})`;
  const { matches } = await issueSearch(context, { q: q.trim() || "sort:created" }, within);
  const inState = (wanted: Issue["state"]): typeof matches => matches.where("issues.state", "=", wanted);
  const { rows, total } = await paginate(state ? inState(state) : matches, page);
  const open = state === "open" ? total : await countRows(inState("open"));
  const closed = state === "closed" ? total : await countRows(inState("closed"));
  const details = await loadFullIssueDetails(db, viewer, rows);
  return { issues: rows.map((issue) => presentIssue(issue, repo, details, view)), total, counts: { open, closed } };
}
