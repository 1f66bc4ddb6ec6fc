import type { Repo } from "../repos/index.ts";
import type { Release } from "./tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    /** A draft or a published release. */
    "release.created": { repo: Repo; release: Release };
    /** Any change of its fields, which includes publishing and unpublishing. */
    "release.edited": { repo: Repo; release: Release; before: Release };
    /** It follows `release.created` or `release.edited`. */
    "release.published": { repo: Repo; release: Release };
    /** The release and its assets still exist. */
    "release.deleting": { repo: Repo; release: Release };
  }
}
