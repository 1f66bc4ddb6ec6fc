import type { Generated } from "kysely";
import type { Flag } from "../../kernel/db.ts";

declare module "../../kernel/db.ts" {
  interface Tables {
    /** A blob at a path. Repositories share it, so a fork adds nothing to the text index. */
    code_documents: {
      id: Generated<number>;
      sha: string;
      path: string;
      /** With a slash at each end, so `/` is the root. */
      folder_key: string;
      name_key: string;
      language: string | null;
      size: number;
      /** A binary file has a row but no words, so that the next push need not read it again. */
      is_text: Flag;
    };
    /** What is on each default branch. A changed file gets a new row, so the ids give the order of indexing. */
    code_files: { id: Generated<number>; repo_id: number; document_id: number };
    /** Repositories share a commit as they do a file. Names and addresses are in lower case. */
    commit_documents: Record<`${"author" | "committer"}_${"name" | "email" | "date"}`, string> & {
      id: Generated<number>;
      sha: string;
      tree: string;
      /** With a space before each. */
      parents: string;
    };
    /** The history of each default branch. */
    commit_entries: { id: Generated<number>; repo_id: number; document_id: number };
    /** Repeats `repos.topics`. */
    repo_topics: { repo_id: number; name: string };
    /** The issues that a pull request's closing keywords name. */
    closing_links: { pull_id: number; issue_id: number };
  }
}

/** The text index of `code_documents`. */
export const codeWords = "code_words";
export type CodeColumn = "content" | "content_parts" | "path" | "path_parts" | "repeated";
