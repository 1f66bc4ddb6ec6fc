import { GitCommitHorizontal } from "lucide";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, ListBox, Pagination, StateTag, Time, UserLink } from "../ui/index.ts";
import { loadPullPage, PullFrame } from "./frame.tsx";

export const subjectOf = (message: string): string => message.slice(0, 200).split("\n")[0] || "No message";

export async function commitsPage(page: PageContext): Promise<Html> {
  const of = await loadPullPage(page);
  const { repo, pull, params } = of;
  const commits = await page.list("listPullCommits", { params, query: { per_page: 50 } });
  const { total = 0 } = commits;
  return (
    <PullFrame of={of} tab="commits">
      <ListBox empty={<EmptyState title="No commits" icon={GitCommitHorizontal} />}>
        {commits.body.map(({ sha, author, commit }) => (
          <div class="commit-row">
            <div>
              <a class="row-title" href={`${repo.path}/commit/${sha}`}>
                <bdi>{subjectOf(commit.message)}</bdi>
              </a>
              <div class="row-facts">
                <span>
                  {author ? <UserLink user={author} avatar /> : <bdi>{commit.author.name.slice(0, 100)}</bdi>} committed{" "}
                  <Time at={commit.committer.date} />
                </span>
              </div>
            </div>
            {commit.verification.verified && <StateTag tone="success">Verified</StateTag>}
            <code>{sha.slice(0, 7)}</code>
          </div>
        ))}
      </ListBox>
      {total < pull.commits && (
        <p class="muted">
          These are the first {total}.{" "}
          <a href={`${repo.path}/commits/${pull.head.sha}`}>The history has all {counted(pull.commits, "commit")}</a>.
        </p>
      )}
      <Pagination of={commits} />
    </PullFrame>
  );
}
