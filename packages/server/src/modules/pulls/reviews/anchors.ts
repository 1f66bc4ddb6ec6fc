import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import type { FilePatch, PatchFinder } from "./file-patch.ts";
import type { Anchor } from "./tables.ts";

export type CommentPlace = Schemas["ReviewCommentPlace"];
type Refuse = (field: string, message: string) => Invalid;
type Lines = Omit<Anchor, "path" | "original_commit_sha" | "left_blob" | "right_blob">;

const wholeFile: Lines = {
  subject_type: "file",
  side: "RIGHT",
  start_side: null,
  diff_hunk: "",
  original_position: 1,
  original_line: 1,
  original_start_line: null,
};

// Clients recognize the start of these refusals, so it follows GitHub's.

function linesOf(patch: FilePatch, place: CommentPlace, refuse: Refuse): Lines {
  const { path, position, line, start_line } = place;
  const lastAt = (): [Anchor["side"], ReturnType<FilePatch["atLine"]>] => {
    if (line !== undefined) return [place.side ?? "RIGHT", patch.atLine(place.side ?? "RIGHT", line)];
    if (position === undefined)
      throw refuse("line", `needs a line or a position in ${path}, or the subject_type file.`);
    const found = patch.atPosition(position);
    return [found?.after === null ? "LEFT" : "RIGHT", found];
  };
  const [side, last] = lastAt();
  if (!patch.hasLines) {
    const cause = `${path} is binary, too large or has no changed lines. Use the subject_type file.`;
    throw refuse(line === undefined ? "position" : "line", `line must be part of the diff: ${cause}`);
  }
  if (!last && line === undefined)
    throw refuse("position", `position is invalid: the diff of ${path} has no line at ${position}.`);
  if (!last) throw refuse("line", `line must be part of the diff: ${path} shows no line ${line} on the ${side}.`);

  const start_side = place.start_side ?? side;
  if (start_line !== undefined) {
    const first = patch.atLine(start_side, start_line);
    if (!first || patch.hunkOf(first) !== patch.hunkOf(last))
      throw refuse("start_line", `start line must be part of the same hunk as the line, in ${path}.`);
    if (first.position >= last.position)
      throw refuse("start_line", `start line must precede the end line, in ${path}.`);
  }
  return {
    subject_type: "line",
    side,
    start_side: start_line === undefined ? null : start_side,
    diff_hunk: patch.hunkDownTo(last),
    original_position: last.position,
    original_line: line ?? last.after ?? last.before ?? 0,
    original_start_line: start_line ?? null,
  };
}

/** Checks a comment's place against the diff of `commit`. `fieldPrefix` says which of several comments it is. */
export function anchorOf(patches: PatchFinder, commit: string, place: CommentPlace, fieldPrefix: string): Anchor {
  const refuse: Refuse = (field, message) =>
    new Invalid({
      resource: "PullRequestReviewComment",
      field: fieldPrefix + field,
      message: `Pull request review thread ${message}`,
    });
  const { path } = place;
  if (!path) throw refuse("path", "path is missing.");
  const patch = patches(path);
  if (!patch) throw refuse("path", `path is invalid: ${path} is not among the changed files.`);
  const lines = place.subject_type === "file" ? wholeFile : linesOf(patch, place, refuse);
  return { path, original_commit_sha: commit, left_blob: patch.blobs.LEFT, right_blob: patch.blobs.RIGHT, ...lines };
}
