import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type AccountRef, accountsById, presentUser } from "../../accounts/index.ts";
import { countReactions, presentReactionRollup, type ReactionSubject } from "../../reactions/index.ts";
import { type Authored, associationsOf } from "../../repos/index.ts";

type Comment = Authored & Pick<Schemas["Comment"], "id" | "body" | "created_at" | "updated_at">;
type CommonFields = Omit<Schemas["Comment"], "node_id" | "html_url" | "user"> & {
  user: Renderable<Schemas["SimpleUser"]> | null;
};

type Authors = Map<number | null, AccountRef>;

export const authorsOf = (db: Db, comments: readonly Authored[]): Promise<Authors> =>
  accountsById(
    db,
    comments.map(({ author_id }) => author_id),
  );

/** For comments of any one kind. The result presents the fields that all kinds have, given the comment's URL. */
export async function loadCommentFields(
  db: Db,
  view: View,
  column: ReactionSubject["column"],
  comments: readonly Comment[],
  knownAuthors?: Authors,
): Promise<(comment: Comment, url: string) => CommonFields> {
  const authors = knownAuthors ?? (await authorsOf(db, comments));
  const associationOf = await associationsOf(db, view.viewer, comments);
  const reactionsTo = await countReactions(db, column, comments);
  return (comment, url) => {
    const author = authors.get(comment.author_id);
    return {
      id: comment.id,
      url,
      body: comment.body,
      user: author ? presentUser(author, view) : null,
      author_association: associationOf(comment),
      reactions: presentReactionRollup(reactionsTo(comment.id), url),
      created_at: comment.created_at,
      updated_at: comment.updated_at,
    };
  };
}
