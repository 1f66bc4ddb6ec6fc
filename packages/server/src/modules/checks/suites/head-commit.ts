import type { Schemas } from "@forgeline/contract";
import type { StoredCommit } from "../../../git/history.ts";
import { timestamp } from "../../../platform/clock.ts";

/** A cut may fall inside a surrogate pair. */
export const cutText = (text: string, length: number): string => text.slice(0, length).replace(/\p{Cs}$/u, "");

export function summarizeCommit({ sha, tree, message, author, committer }: StoredCommit): Schemas["RunCommit"] {
  return {
    id: sha,
    tree_id: tree,
    message: cutText(message.trimEnd(), 4096),
    timestamp: timestamp(committer.time * 1000),
    author: { name: author.name, email: author.email },
    committer: { name: committer.name, email: committer.email },
  };
}
