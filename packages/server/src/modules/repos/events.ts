import type { GitRepo, StoredRef } from "../../git/refs.ts";
import type { GrantedRole, Viewer } from "../access/index.ts";
import type { Account, AccountRef } from "../accounts/index.ts";
import type { Repo } from "./lookup.ts";
import type { NamedValues } from "./properties/queries.ts";
import type { CustomProperty } from "./properties/tables.ts";
import type { RepoRow, RepoVisibility } from "./tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    /** The default branch has a new tip, or another branch is becoming the default. */
    "repo.default_branch_moved": {
      repo: Pick<GitRepo, "id">;
      sha: string;
      /** A commit whose history is not new to the branch: its last tip or, in a new fork, the parent's. */
      known?: string | null | undefined;
      /** A seed or an import is filling the repository. */
      initialFill: boolean;
    };
    /** `token` is the one that made it, if any. */
    "repo.created": { repo: RepoRow; token: Viewer["token"] };
    /** The creator asked for a first commit, with these files. It follows `repo.created`. */
    "repo.initialized": { repo: RepoRow; author: Account; files: Record<string, string> };
    /** The fork has its parent's objects by now. It gets `onlyRefs`, or else the parent's. It emits no `repo.created`. */
    "repo.forked": { fork: RepoRow; parent: Repo; token: Viewer["token"]; onlyRefs: StoredRef[] | undefined };
    /** Emitted before the change, so that a ruleset can refuse it. */
    "repo.renaming": { repo: Repo; by: AccountRef };
    /** Emitted before the change, so that it can be refused. */
    "repo.transferring": { repo: Repo };
    /** The old owner's grants are gone, and the new owner's are in place. */
    "repo.transferred": { repo: Repo; from: AccountRef };
    "repo.visibility_changed": { repo: Repo; to: RepoVisibility };
    /** Once for each edit, after any of the events above. The two may be equal. */
    "repo.edited": { before: RepoRow; after: RepoRow };
    "repo.topics_changed": { repo: RepoRow; before: string[] };
    /** The two lists have the properties whose value, or default in its place, is another now. */
    "repo.properties_changed": { repo: Pick<RepoRow, "id">; before: NamedValues; after: NamedValues };
    "property.created": { property: CustomProperty };
    /** A ruleset can refuse this, and the deletion. */
    "property.updated": { property: CustomProperty; before: CustomProperty };
    "property.deleting": { property: CustomProperty };
    "collaborator.invited": { repo: Repo; user: AccountRef };
    /** `inviter` is set if the user has accepted an invitation. */
    "collaborator.added": { repo: Repo; user: AccountRef; role: GrantedRole; inviter?: AccountRef };
    "collaborator.role_changed": { repo: Repo; user: AccountRef; role: GrantedRole; before: GrantedRole };
    "collaborator.removed": { repo: Repo; user: AccountRef };
    /** Emitted while the repository can still be read. */
    "repo.deleting": { repo: Repo };
  }
}
