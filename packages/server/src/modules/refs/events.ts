import type { GitRepo } from "../../git/refs.ts";
import type { AccountRef } from "../accounts/index.ts";
import type { ProtectionRule, Pusher } from "../rules/index.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    /**
     * Both names exist while it is handled: it follows the `ref.pushed` that creates the new one, and comes before the
     * one that deletes the old. The names are without `refs/heads/`.
     */
    "branch.renamed": { repo: GitRepo; from: string; to: string; by: AccountRef };
    "protection.created": { repo: GitRepo; rule: ProtectionRule };
    /** Its settings changed, or its branch was renamed. */
    "protection.edited": { repo: GitRepo; before: ProtectionRule; rule: ProtectionRule };
    "protection.deleted": { repo: GitRepo; rule: ProtectionRule };
    /** Someone created, moved or deleted a ref, by git or through the API. Nobody pushes the refs of a seed, a fork or an import. */
    "ref.pushed": {
      repo: GitRepo;
      /** In full, as in `refs/heads/main`. */
      name: string;
      /** Null if the ref was created. Under `refs/tags/`, either id may be an annotated tag's, a tree's or a blob's. */
      before: string | null;
      /** Null if it was deleted. */
      after: string | null;
      pusher: AccountRef;
      /** The grant that the pusher used. The first commit of a new repository has none. */
      token?: Pusher["token"];
      /** The move is the merge of a pull request. */
      mergesPull: boolean;
      /** One of too many refs in one push: it raises no webhook and starts no run. */
      silent: boolean;
    };
  }
}
