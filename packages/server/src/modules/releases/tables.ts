import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

interface ReleasesTable extends Timestamped {
  id: Generated<number>;
  repo_id: number;
  author_id: number | null;
  tag_name: string;
  /** `tag_name`, or null for a draft. Nulls never collide, so a unique index allows each tag one published release. */
  published_tag: string | null;
  target_commitish: string;
  /** The commit that a draft's target named when it was saved, which is kept from pruning. */
  draft_sha: string | null;
  name: string | null;
  body: string | null;
  draft: Flag;
  prerelease: Flag;
  immutable: Flag;
  /** What was last asked for. It takes effect when the release becomes a full one. */
  make_latest: Schemas["MakeLatest"];
  /** Null for all but one release of a repository. */
  latest: 1 | null;
  published_at: string | null;
}

interface ReleaseAssetsTable extends Timestamped {
  id: Generated<number>;
  release_id: number;
  uploader_id: number | null;
  name: string;
  name_key: string;
  label: string | null;
  content_type: string;
  size: number;
  sha256: string;
  download_count: Generated<number>;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    releases: ReleasesTable;
    release_assets: ReleaseAssetsTable;
    /** The repositories that have turned immutable releases on themselves. */
    immutable_release_settings: { repo_id: number };
  }
}

declare module "../reactions/tables.ts" {
  interface ReactionSubjects {
    release_id: number | null;
  }
}

export type Release = Selectable<ReleasesTable>;
export type Asset = Selectable<ReleaseAssetsTable>;

/** Published, and not a prerelease. */
export const isFull = ({ draft, prerelease }: Release): boolean => !draft && !prerelease;

export const tagRef = (tag: string): string => `refs/tags/${tag}`;
