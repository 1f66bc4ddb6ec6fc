import type { Schemas } from "@forgeline/contract";
import type { Generated } from "kysely";

/**
 * A foreign key for each kind of subject, of which a row has exactly one. A later module declares its own here, and
 * its migration calls `addReactionSubject`.
 */
export interface ReactionSubjects {
  issue_id: number | null;
  issue_comment_id: number | null;
}

export type ReactionContent = Schemas["ReactionContent"];

export interface Reaction {
  id: number;
  /** Null once the account is deleted. */
  user_id: number | null;
  content: ReactionContent;
  created_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    reactions: Omit<Reaction, "id"> & ReactionSubjects & { id: Generated<number> };
  }
}

/** What is reacted to. The caller has checked that the viewer may see it. */
export interface ReactionSubject {
  column: keyof ReactionSubjects;
  id: number;
}
