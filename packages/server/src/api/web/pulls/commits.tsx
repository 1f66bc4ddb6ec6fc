import { CommitList } from "../code/commit-list.tsx";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, Pagination } from "../ui/index.ts";
import { loadPullPage, PullFrame } from "./frame.tsx";

export async function commitsPage(page: PageContext): Promise<Html> {
  const of = await loadPullPage(page);
  const { repo, pull, params } = of;
  const commits = await page.list("listPullCommits", { params, query: { per_page: 50 } });
  const { total = 0 } = commits;
  return (
    <PullFrame of={of} tab="commits">
      <CommitList repo={repo} commits={[...commits.body]} />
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
