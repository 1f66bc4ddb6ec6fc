import { Forbidden } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { repoRole } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { nonBlank } from "../guards.ts";

/** The columns that every kind of comment has. */
export interface CommentText {
  author_id: number | null;
  body: string;
  /** When the text last changed, and by whom. */
  edited_at: string | null;
  editor_id: number | null;
}

export function assertMayChangeComment(actor: Actor, repo: Repo, { author_id }: Pick<CommentText, "author_id">): void {
  if (author_id === actor.id || repo.role >= repoRole.write) return;
  throw new Forbidden("Must be the author or have push access to repository");
}

/** The columns that an edit sets. */
export const editedText = (
  { actor, now }: WriteContext<Actor>,
  body: string,
): Omit<CommentText, "author_id"> & { updated_at: string } => ({
  body: nonBlank(body, "body"),
  edited_at: now,
  editor_id: actor.id,
  updated_at: now,
});
