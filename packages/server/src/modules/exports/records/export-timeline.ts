import { aboutOtherIssue } from "../../timeline/index.ts";
import type { Written } from "../format-parts.ts";
import { optionalLoginOf, pagesBy, type RepoExport, viaApp } from "./repo-export.ts";
import type { timelineItemSchema } from "./timeline-format.ts";

type ItemRecord = Written<typeof timelineItemSchema>;

/** Undefined if it is outside the archive. */
function sourceOf({ archived }: RepoExport, repoId: number, issueId: number | null): ItemRecord["source"] | undefined {
  const source = archived.get(repoId);
  const number = issueId === null ? null : source?.links.issue.get(issueId);
  return source && number !== undefined ? { repository: source.repo.name, number } : undefined;
}

/** Call it once the issues of every repository are written. */
export async function* timelinePages(from: RepoExport): AsyncGenerator<ItemRecord[]> {
  const { db, repo, links } = from;
  const items = db
    .selectFrom("timeline_items as items")
    .select(["id", "issue_id", "event", "comment_id", "review_id", "source_issue_id", "commit_sha", "details"])
    .select([optionalLoginOf("actor_id").as("actor"), optionalLoginOf("user_id").as("user"), viaApp, "created_at"])
    .select(({ selectFrom, fn }) => [
      selectFrom("teams").select("slug").whereRef("teams.id", "=", "team_id").as("team"),
      fn
        .coalesce(
          "source_repo_id",
          selectFrom("issues").select("issues.repo_id").whereRef("issues.id", "=", "source_issue_id"),
        )
        .as("source_repo_id"),
    ])
    .where("repo_id", "=", repo.id);
  for await (const rows of pagesBy("id", items)) {
    yield rows.flatMap(({ id: _, issue_id, comment_id, review_id, source_issue_id, source_repo_id, ...item }) => {
      const issue = links.issue.get(issue_id);
      const [comment, review] = [comment_id && links.comment.get(comment_id), review_id && links.review.get(review_id)];
      if (!issue || comment === undefined || review === undefined) return [];
      if (source_issue_id === null && aboutOtherIssue.includes(item.event)) return [];
      const record = { issue, ...item, comment, review, details: JSON.parse(item.details ?? "null") };
      const source = source_repo_id === null ? null : sourceOf(from, source_repo_id, source_issue_id);
      if (source !== undefined) return { ...record, source };
      // That it was closed is the issue's own history, but not by what.
      return item.event === "closed" ? { ...record, source: null, commit_sha: null } : [];
    });
  }
}
