import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import { type Flag, flag, type Timestamped } from "../../kernel/db.ts";
import type { GrantedRole } from "../access/index.ts";
import type { SelectionTable } from "./selection.ts";

export interface ReposTable extends Timestamped {
  owner_id: number;
  name: string;
  name_key: string;
  description: string | null;
  homepage: string | null;
  /** Set for an internal repository too. */
  private: Flag;
  /** The members of its organization's enterprise may read it. */
  internal: Generated<Flag>;
  archived: Generated<Flag>;
  /** Null also if it was archived when it was seeded or imported. */
  archived_at: string | null;
  default_branch: string;
  /** The `RepositoryOptions` that were set, as JSON. */
  options: string;
  /** A JSON array. */
  topics: string;
  /** A JSON object of bytes by language, largest first. */
  languages: string;
  /** An SPDX id. */
  license: string | null;
  size: Generated<number>;
  parent_id: number | null;
  /** The root of the fork network, for a fork. */
  source_id: number | null;
  /** The template that it was made from. */
  template_id: number | null;
  /** Stays set when the parent is gone, as the fork is still a copy of someone else's private code. */
  forked_in_private: Generated<Flag>;
  /** A private fork that is suspended whenever its owner cannot read its parent. */
  needs_parent_access: Generated<Flag>;
  /** See `suspension.ts`. */
  suspended: Generated<Flag>;
  forks_count: Generated<number>;
  network_count: Generated<number>;
  stargazers_count: Generated<number>;
  subscribers_count: Generated<number>;
  /** With the open pull requests, as on GitHub. */
  open_issues_count: Generated<number>;
  /** These only grow, so that the number of a deleted record is never used again. */
  last_issue_number: Generated<number>;
  last_milestone_number: Generated<number>;
  pushed_at: string | null;
  /** The migration that has locked it. */
  locked_by_id: number | null;
  /** The bits of the features that are on: see `security/features.ts`. */
  security_features: Generated<number>;
  security_configuration_id: number | null;
  /** A feature was switched against its configuration, which no longer applies to it. */
  security_diverged: Generated<Flag>;
}

export interface ConfigurationsTable extends Timestamped {
  org_id: number;
  name: string;
  name_key: string;
  description: string;
  /** All of `Settings`, as JSON. */
  settings: string;
}

interface InvitationsTable {
  id: Generated<number>;
  repo_id: number;
  user_id: number;
  inviter_id: number;
  role: GrantedRole;
  created_at: string;
  expires_at: string;
}

interface AutolinksTable {
  id: Generated<number>;
  repo_id: number;
  key_prefix: string;
  url_template: string;
  is_alphanumeric: Flag;
  updated_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    repos: ReposTable;
    /** For a private fork, the organizations that own or owned a repository above it. */
    fork_upstreams: { repo_id: number; org_id: number };
    /** The names that a repository had before. */
    repo_redirects: { full_name_key: string; repo_id: number };
    collaborators: { repo_id: number; user_id: number; role: GrantedRole };
    repo_invitations: InvitationsTable;
    autolinks: AutolinksTable;
    /** The accounts whose work has reached the default branch. */
    contributors: { repo_id: number; user_id: number };
    /** Git LFS objects. `oid` is the SHA-256 of the content. Copies of a repository share the file. */
    large_files: { id: Generated<number>; repo_id: number; oid: string; file_id: number | null };
    immutable_release_policies: { org_id: number; reach: Schemas["ImmutableReleasesReach"] };
    immutable_release_repos: SelectionTable;
    security_configurations: ConfigurationsTable;
    /** The configuration that an organization's new repositories of one visibility get. */
    security_defaults: { org_id: number; private: Flag; configuration_id: number };
  }
}

export type RepoRow = Selectable<ReposTable>;
export type Autolink = Selectable<AutolinksTable>;
export type RepoInvitation = Selectable<InvitationsTable>;

export type RepoVisibility = Schemas["Visibility"];
type VisibilityColumns = Pick<RepoRow, "private" | "internal">;

export function visibilityOf(repo: VisibilityColumns): RepoVisibility {
  if (repo.internal) return "internal";
  return repo.private ? "private" : "public";
}

export const visibilityColumns = (visibility: RepoVisibility): VisibilityColumns => ({
  private: flag(visibility !== "public"),
  internal: flag(visibility === "internal"),
});
