import {
  type AnyDb,
  childOf,
  createTable,
  id,
  integer,
  linkTo,
  optionalInteger,
  optionalText,
  text,
  times,
  zero,
} from "../../platform/db/schema-builder.ts";
import { addReactionSubject } from "./reactions.ts";

export async function reviews(db: AnyDb): Promise<void> {
  const onPull = { id, issue_id: childOf("issues"), repo_id: childOf("repos") };
  const said = {
    author_id: linkTo("accounts"),
    body: text,
    edited_at: optionalText,
    editor_id: linkTo("accounts"),
    ...times,
  };
  await createTable(
    db,
    "reviews",
    { ...onPull, ...said, state: text, commit_sha: text, is_stale: zero, submitted_at: optionalText },
    {
      indexes: [["issue_id", "id"], ["author_id", "issue_id", "state"], ["editor_id"], ["repo_id", "commit_sha"]],
    },
  );
  await createTable(
    db,
    "review_threads",
    {
      ...onPull,
      path: text,
      subject_type: text,
      side: text,
      start_side: optionalText,
      diff_hunk: text,
      original_commit_sha: text,
      original_position: integer,
      original_line: integer,
      original_start_line: optionalInteger,
      left_blob: optionalText,
      right_blob: optionalText,
      placed_for: text,
      commit_sha: text,
      position: optionalInteger,
      line: optionalInteger,
      start_line: optionalInteger,
      is_pending: integer,
      is_resolved: zero,
      resolved_by_id: linkTo("accounts"),
    },
    {
      indexes: [["issue_id", "id"], ["repo_id", "commit_sha"], ["repo_id", "original_commit_sha"], ["resolved_by_id"]],
    },
  );
  await createTable(
    db,
    "review_comments",
    { ...onPull, ...said, thread_id: childOf("review_threads"), review_id: childOf("reviews"), is_pending: integer },
    {
      indexes: [
        ["issue_id", "id"],
        ["repo_id", "id"],
        ["repo_id", "updated_at"],
        ["thread_id", "id"],
        ["review_id", "id"],
        ["author_id"],
        ["editor_id"],
      ],
    },
  );
  await addReactionSubject(db, "review_comment_id", "review_comments");
}
