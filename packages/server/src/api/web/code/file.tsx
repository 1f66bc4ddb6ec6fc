import { posix } from "node:path";
import type { Child } from "hono/jsx";
import { File, FileArchive, FileSymlink, FolderGit2 } from "lucide";
import type { PathEntry } from "../../../git/trees.ts";
import { isMarkdown } from "../../../kernel/markup/index.ts";
import { type FileContent, findEntryAt, kindOf, readFileContent } from "../../../modules/refs/index.ts";
import { findLargeFiles } from "../../../modules/repos/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, ExternalLink } from "../ui/index.ts";
import { renderDocument, renderLines, SourceTable } from "./document.tsx";
import { imageTypeOf } from "./downloads.ts";
import { type Place, pathTo } from "./place.ts";
import { sizeOf } from "./sizes.ts";

const maxImageBytes = 10 * 2 ** 20;

const hasPreview = (path: string): boolean => isMarkdown(path) || imageTypeOf(path) !== undefined;

export function CutNotice({ href }: { href: string }): Html {
  return (
    <p class="file-cut">
      This is only the start of a large file. <a href={href}>View the whole file</a>.
    </p>
  );
}

interface FileBoxProps {
  place: Place;
  content: FileContent;
  current: "Preview" | "Code" | "Blame";
  children: Child;
}

/** A file's facts and the switch between its views, above one of them. */
export function FileBox({ place, content, current, children }: FileBoxProps): Html {
  const [blob, raw] = [pathTo(place, "blob"), pathTo(place, "raw")];
  const own = hasPreview(place.revision.path) ? { Preview: blob, Code: `${blob}?plain=1` } : { Code: blob };
  const views = content.kind === "text" ? { ...own, Blame: pathTo(place, "blame") } : {};
  return (
    <div class="list-box">
      <div class="list-header spread">
        <span class="row-facts">
          {content.kind === "text" && !content.isCut && <span>{counted(content.lines.length, "line")}</span>}
          <span>{sizeOf(content.size)}</span>
          {content.kind === "lfs" && <span>Git LFS</span>}
        </span>
        <nav class="buttons has-addons file-views" aria-label="Views of the file">
          {Object.entries({ ...views, Raw: raw }).map(([label, href]) => (
            <a class="button is-small" href={href} aria-current={label === current ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      {children}
      {content.kind === "text" && content.isCut && <CutNotice href={raw} />}
    </div>
  );
}

async function renderContent(page: PageContext, place: Place, content: FileContent, isSource: boolean): Promise<Html> {
  const { repo, reader, revision } = place;
  const [{ path }, raw] = [revision, pathTo(place, "raw")];
  if (content.kind === "empty") return <EmptyState title="This file is empty" icon={File} />;
  if (content.kind === "lfs" && (await findLargeFiles(reader.db, repo.id, [content.oid])).length === 0)
    return (
      <EmptyState title="Stored with Git LFS" icon={FileArchive}>
        Its content has not been pushed to this repository.
      </EmptyState>
    );
  if (imageTypeOf(path) && !isSource && content.size <= maxImageBytes)
    return (
      <div class="file-image">
        <img src={raw} alt={posix.basename(path)} />
      </div>
    );
  if (content.kind !== "text")
    return (
      <EmptyState title={content.kind === "lfs" ? "Stored with Git LFS" : "This is a binary file"} icon={FileArchive}>
        <a href={raw}>Download it</a>
      </EmptyState>
    );
  if (isMarkdown(path) && !isSource) return renderDocument(page, place, path, content.lines);
  const lines = await renderLines(page, path, content.lines);
  return (
    <SourceTable>
      {lines.map((cells) => (
        <tr>{cells}</tr>
      ))}
    </SourceTable>
  );
}

async function renderSymlink(place: Place, content: FileContent): Promise<Html> {
  const { repo, reader, revision } = place;
  const target = content.kind === "text" ? content.lines.join("\n").slice(0, 4096) : "";
  const path = posix.join(posix.dirname(revision.path), target).replace(/^\.\/?$|\/$/, "");
  const exists = /^[^/]/.test(target) && (await findEntryAt(reader.db, repo.id, { sha: revision.sha, path }));
  const name = <bdi class="is-family-code">{target}</bdi>;
  return (
    <div class="list-box">
      <EmptyState title="Symbolic link" icon={FileSymlink}>
        It leads to{" "}
        {exists ? <a href={pathTo(place, kindOf(exists) === "folder" ? "tree" : "blob", path)}>{name}</a> : name}
      </EmptyState>
    </div>
  );
}

async function renderSubmodule(page: PageContext, { repo, revision: { path, sha } }: Place): Promise<Html> {
  const entry = await page.get("getContent", { params: { ...repo.params, path }, query: { ref: sha } });
  if (Array.isArray(entry)) throw new Error(`${path} is a folder, not a submodule.`);
  const url = entry.submodule_git_url;
  return (
    <div class="list-box">
      <EmptyState title="Submodule" icon={FolderGit2}>
        Commit <code>{entry.sha}</code> of{" "}
        {url ? (
          <ExternalLink href={entry.git_url ? entry.html_url : url}>{url}</ExternalLink>
        ) : (
          "a repository that .gitmodules does not name"
        )}
      </EmptyState>
    </div>
  );
}

/** Any entry but a folder. */
export async function renderFile(page: PageContext, place: Place, entry: PathEntry): Promise<Html> {
  if (kindOf(entry) === "submodule") return renderSubmodule(page, place);
  const content = await readFileContent(place.reader.db, place.repo.id, entry.sha);
  if (kindOf(entry) === "symlink") return renderSymlink(place, content);
  const isSource = content.kind === "text" && (page.query.get("plain") === "1" || !hasPreview(entry.path));
  return (
    <FileBox place={place} content={content} current={isSource ? "Code" : "Preview"}>
      {await renderContent(page, place, content, isSource)}
    </FileBox>
  );
}
