import { found } from "../../../kernel/errors.ts";
import { findEntryAt, kindOf } from "../../../modules/refs/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { RepoFrame } from "../ui/index.ts";
import { renderFile } from "./file.tsx";
import { renderFolder } from "./folder.tsx";
import { renderHome } from "./home.tsx";
import { LastCommitLine, loadLastCommit } from "./last-commit.tsx";
import { openPlace, titleOf } from "./place.ts";
import { loadRefChoices, PathBar } from "./toolbar.tsx";

/** Both `/tree/` and `/blob/` show whatever the path names, as a relative link cannot know which it is. */
export async function entryPage(page: PageContext): Promise<Html> {
  const place = await openPlace(page);
  const { repo, reader, revision } = place;
  if (!revision.path) return renderHome(page, place);
  const entry = found(await findEntryAt(reader.db, repo.id, revision));
  const isFolder = kindOf(entry) === "folder";
  return (
    <RepoFrame repo={repo} tab="code" title={titleOf(place)}>
      <PathBar place={place} choices={await loadRefChoices(place)} view={isFolder ? "tree" : "blob"} />
      {!isFolder && (
        <div class="list-box file-commit">
          <LastCommitLine place={place} last={await loadLastCommit(page, place)} />
        </div>
      )}
      {await (isFolder ? renderFolder : renderFile)(page, place, entry)}
    </RepoFrame>
  );
}
