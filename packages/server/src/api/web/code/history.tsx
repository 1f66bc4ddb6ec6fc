import { findDefaultRevision } from "../../../modules/refs/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, Pagination, RepoFrame, SearchField } from "../ui/index.ts";
import { CommitList, loadCheckStates } from "./commit-list.tsx";
import { admitReader, openPlace, titleOf } from "./place.ts";
import { loadRefChoices, PathBar } from "./toolbar.tsx";

export async function historyPage(page: PageContext): Promise<Html | Response> {
  const repo = await page.repo();
  // The home page says how to make a first commit.
  if (!page.param("place") && !(await findDefaultRevision((await admitReader(page, repo)).db, repo)))
    return page.redirect(repo.path);
  const place = await openPlace(page);
  const { sha, path } = place.revision;
  const author = (page.query.get("q") ?? page.query.get("author") ?? "").trim();
  const commits = await page.list("listCommits", { params: repo.params, query: { sha, path, author } });
  return (
    <RepoFrame repo={repo} tab="code" title={`History of ${titleOf(place)}`}>
      <PathBar place={place} choices={await loadRefChoices(place)} view="commits" prefix="History of">
        <span class="muted">{counted(commits.total ?? 0, "commit")}</span>
      </PathBar>
      <div class="mb-4">
        <SearchField label="Author's login or email address" value={author} />
      </div>
      <CommitList repo={repo} commits={commits.body} states={await loadCheckStates(page, repo, commits.body)} />
      <Pagination of={commits} />
    </RepoFrame>
  );
}
