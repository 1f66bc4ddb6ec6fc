import { posix } from "node:path";
import { BookOpen, CornerLeftUp, File, FileSymlink, Folder, FolderGit2 } from "lucide";
import type { PathEntry } from "../../../git/trees.ts";
import { isMarkdown } from "../../../kernel/markup/index.ts";
import { type EntryKind, kindOf, pageOfFolder, readFileContent } from "../../../modules/refs/index.ts";
import type { PageContext } from "../context.ts";
import { askedPage, pagingOf } from "../paging.ts";
import type { Html } from "../route.ts";
import { EmptyState, Icon, type IconNode, Pagination } from "../ui/index.ts";
import { renderDocument } from "./document.tsx";
import { CutNotice } from "./file.tsx";
import { LastCommitLine, loadLastCommit } from "./last-commit.tsx";
import { type Place, pathTo } from "./place.ts";
import { sizeOf } from "./sizes.ts";

const entriesPerPage = 500;

const icons: Record<EntryKind, IconNode> = { folder: Folder, file: File, symlink: FileSymlink, submodule: FolderGit2 };

async function renderReadme(page: PageContext, place: Place): Promise<Html | undefined> {
  const { repo, reader, revision } = place;
  const query = { ref: revision.sha };
  const readme = await (revision.path
    ? page.optional("getFolderReadme", { params: { ...repo.params, dir: revision.path }, query })
    : page.optional("getReadme", { params: repo.params, query }));
  if (readme?.type !== "file") return undefined;
  const content = await readFileContent(reader.db, repo.id, readme.sha);
  if (content.kind !== "text") return undefined;
  return (
    <section class="list-box" id="readme" aria-label="README">
      <div class="list-header">
        <a class="quiet-link has-text-weight-semibold" href={pathTo(place, "blob", readme.path)}>
          <Icon of={BookOpen} /> <bdi>{readme.name}</bdi>
        </a>
      </div>
      {isMarkdown(readme.path) ? (
        await renderDocument(page, place, readme.path, content.lines)
      ) : (
        <pre class="file-plain">{content.lines.join("\n")}</pre>
      )}
      {content.isCut && <CutNotice href={pathTo(place, "raw", readme.path)} />}
    </section>
  );
}

/** A folder's entries under its last commit, and then its README. */
export async function renderFolder(page: PageContext, place: Place, folder: PathEntry): Promise<Html> {
  const asked = askedPage(page, entriesPerPage);
  const { rows, total } = await pageOfFolder(place.reader.db, place.repo.id, folder, asked);
  const last = await loadLastCommit(page, place);
  const readme = asked.number === 1 && (await renderReadme(page, place));
  return (
    <>
      <div class="list-box">
        <div class="list-header">
          <LastCommitLine place={place} last={last} />
        </div>
        {rows.length === 0 && <EmptyState title="No files here" icon={Folder} />}
        <ul class="entry-list">
          {folder.path && (
            <li>
              <Icon of={CornerLeftUp} class="muted" />
              <a class="quiet-link" href={pathTo(place, "tree", folder.path.split("/").slice(0, -1).join("/"))}>
                Parent folder
              </a>
            </li>
          )}
          {rows.map((entry) => {
            const kind = kindOf(entry);
            const isTree = kind === "folder" || kind === "submodule";
            const notes = {
              folder: "",
              file: sizeOf(entry.size),
              symlink: "symbolic link",
              submodule: `submodule at ${entry.sha.slice(0, 7)}`,
            };
            return (
              <li>
                <Icon
                  of={icons[kind]}
                  class={isTree ? "tone-info" : "muted"}
                  label={kind === "folder" ? "Folder" : undefined}
                />
                <a class="quiet-link" href={pathTo(place, isTree ? "tree" : "blob", entry.path)}>
                  <bdi>{posix.basename(entry.path)}</bdi>
                </a>
                <span class="entry-note">{notes[kind]}</span>
              </li>
            );
          })}
        </ul>
      </div>
      <Pagination of={pagingOf(asked, total)} />
      {readme}
    </>
  );
}
