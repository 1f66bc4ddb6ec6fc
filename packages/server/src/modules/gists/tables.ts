import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

interface GistsTable extends Timestamped {
  /** The id that callers see. Whoever has it may read the gist, so the row's own id must never lead to one. */
  name: string;
  owner_id: number;
  /** See `git/hidden-repos.ts`. */
  repo_id: number;
  parent_id: number | null;
  description: string | null;
  is_public: Flag;
  /** The tip of its branch. */
  head: string;
  /** The `FileList` at `head`, as JSON, so that a list of gists reads no git objects. */
  files: string;
  pushed_at: string;
}

export interface Revision {
  gist_id: number;
  /** Rises by one from each revision to the next. */
  position: number;
  sha: string;
  author_id: number | null;
  committed_at: string;
  additions: number;
  deletions: number;
}

interface GistCommentsTable extends Timestamped {
  gist_id: number;
  author_id: number | null;
  body: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    gists: GistsTable;
    gist_revisions: Revision;
    gist_comments: GistCommentsTable;
    gist_stars: { id: Generated<number>; gist_id: number; user_id: number };
  }
}

export type Gist = Selectable<GistsTable>;
export type GistComment = Selectable<GistCommentsTable>;
