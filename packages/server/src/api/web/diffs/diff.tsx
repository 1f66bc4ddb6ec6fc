import type { Child } from "hono/jsx";
import { FileDiff, MessageSquare } from "lucide";
import { statusOf } from "../../../git/changes.ts";
import { objectId, submoduleMode } from "../../../git/format.ts";
import type { Html } from "../route.ts";
import { counted, EmptyState, Icon, Pagination, StateTag, type Tone, usePage } from "../ui/index.ts";
import { DiffTable } from "./diff-table.tsx";
import type { DiffLine } from "./lines.ts";
import { fileKey, type ListedFile, type ShownDiff, type ShownFile } from "./shown-diff.ts";

/** A thread, an annotation or a form. Without a `line`, or if that is not shown, it goes above its file's lines. */
export interface Note {
  path: string;
  /** `L10` in the old file, `R10` in the new one, or `P10` for a position in the patch. */
  line?: string;
  content: Child;
}

const emptyBlob = objectId("blob", Buffer.alloc(0));
const tones: Record<ReturnType<typeof statusOf>, Tone> = {
  added: "success",
  removed: "danger",
  renamed: "info",
  changed: "warning",
  modified: "neutral",
};

const Counts = ({ of }: { of: { additions: number; deletions: number } }): Html => (
  <span class="diff-counts">
    <span class="tone-success">+{of.additions}</span> <span class="tone-danger">−{of.deletions}</span>
  </span>
);

function Status({ file }: { file: ListedFile }): Html | null {
  const status = statusOf(file);
  if (status === "modified") return null;
  return <StateTag tone={tones[status]}>{status === "changed" ? "type changed" : status}</StateTag>;
}

function whyNoLines({ before, after, additions, deletions }: ShownFile): string {
  if (additions + deletions > 0) return "This change is too large to show.";
  if (before?.sha === after?.sha) return "The content is unchanged.";
  return [before, after].every((side) => !side || side.sha === emptyBlob)
    ? "The file is empty."
    : "The file is binary, or too large to compare.";
}

const namesOf = ({ before, after, position }: DiffLine): string[] => [`R${after}`, `L${before}`, `P${position}`];

function File(props: { diff: ShownDiff; file: ShownFile; notes: Note[]; commentQuery: string | undefined }): Html {
  const { diff, file, notes, commentQuery } = props;
  const { path, before, after, anchor, hunks } = file;
  const names = new Set(notes.length > 0 ? hunks.flatMap(({ lines }) => lines.flatMap(namesOf)) : []);
  const byLine = new Map<string, Child[]>();
  for (const { line = "", content } of notes) {
    const name = names.has(line) ? line : "";
    byLine.set(name, [...(byLine.get(name) ?? []), content]);
  }
  const whole = <a href={diff.textHref}>See the whole diff as text</a>;
  return (
    <section class="diff-file" id={anchor}>
      <details open>
        <summary>
          <span class="diff-path">
            {before && before.path !== path && (
              <>
                <bdi dir="ltr">{before.path}</bdi> →{" "}
              </>
            )}
            <bdi dir="ltr">{path}</bdi>
          </span>
          <Status file={file} />
          {before && after && before.mode !== after.mode && (
            <StateTag>{`mode ${before.mode} → ${after.mode}`}</StateTag>
          )}
          <Counts of={file} />
        </summary>
        {byLine.has("") && <div class="diff-notes">{byLine.get("")}</div>}
        {hunks.length === 0 ? (
          <p class="diff-remark">
            {whyNoLines(file)} {file.additions + file.deletions > 0 && whole}
          </p>
        ) : (
          <DiffTable
            hunks={hunks}
            anchor={anchor}
            commentQuery={commentQuery && commentQuery + fileKey(file)}
            below={notes.length > 0 ? (line) => namesOf(line).flatMap((name) => byLine.get(name) ?? []) : undefined}
          />
        )}
        {file.isCut && (
          <p class="diff-remark">
            This file's diff is cut short.{" "}
            {diff.pageNumber ? <a href={`?${new URLSearchParams({ file: path })}`}>Show more of it</a> : whole}
          </p>
        )}
      </details>
      {(after ?? before)?.mode !== submoduleMode && (
        <a class="diff-open" href={file.href}>
          View file
        </a>
      )}
    </section>
  );
}

function FileList({ diff, notes }: { diff: ShownDiff; notes: Map<string, Note[]> }): Html {
  const { files, changedFiles, pageNumber, shown } = diff;
  return (
    <details class="diff-files" open={files.length <= 12}>
      <summary>
        <strong>{counted(changedFiles, "changed file")}</strong> <Counts of={diff} />
      </summary>
      <ul>
        {files.map((file) => (
          <li>
            <a href={`${file.pageNumber === pageNumber ? "" : `?page=${file.pageNumber}`}#${file.anchor}`}>
              <bdi dir="ltr">{file.path}</bdi>
            </a>
            <Status file={file} />
            {notes.has(file.path) && <Icon of={MessageSquare} class="muted" label="Has comments" />}
            <Counts of={file} />
          </li>
        ))}
      </ul>
      <p class="diff-remark">
        {changedFiles > files.length && `Only the first ${counted(files.length, "file")} are listed. `}
        {shown.length < files.length && `This page shows ${counted(shown.length, "file")}. `}
        <a href={diff.textHref}>See the whole diff as text</a>
      </p>
    </details>
  );
}

/** If it is `commentable`, each line links to this page with `diff.chosen` set to that line. */
export function DiffView(props: { diff: ShownDiff; notes?: Note[]; commentable?: boolean }): Html {
  const { diff, commentable } = props;
  const { files, pageNumber, shown } = diff;
  const notes = new Map<string, Note[]>();
  for (const note of props.notes ?? []) notes.set(note.path, [...(notes.get(note.path) ?? []), note]);
  const paths = new Set(files.map(({ path }) => path));
  const elsewhere = (props.notes ?? []).filter(({ path }) => !paths.has(path));
  const place = pageNumber ? `page=${pageNumber}` : new URLSearchParams({ file: usePage().query.get("file") ?? "" });
  const commentQuery = commentable ? `?${place}&at=` : undefined;
  const last = files.at(-1)?.pageNumber ?? 1;
  const to = (number: number) =>
    pageNumber && number >= 1 && number <= last ? { page: number, at: undefined } : undefined;
  const current = pageNumber ?? 0;
  return (
    <div class="diff">
      {files.length === 0 ? (
        <EmptyState title="No files changed" icon={FileDiff} />
      ) : (
        <FileList diff={diff} notes={notes} />
      )}
      {!pageNumber && (
        <p class="block">
          One file is shown. <a href="?page=1">Show all files</a>
        </p>
      )}
      {shown.map((file) => (
        <File diff={diff} file={file} notes={notes.get(file.path) ?? []} commentQuery={commentQuery} />
      ))}
      <Pagination of={{ links: { prev: to(current - 1), next: to(current + 1), last: to(last) } }} />
      {elsewhere.length > 0 && (
        <section>
          <h2 class="title is-5 mt-5 mb-3">On other files</h2>
          {elsewhere.map(({ content }) => content)}
        </section>
      )}
    </div>
  );
}
