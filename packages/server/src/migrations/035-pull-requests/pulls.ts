import {
  type AnyDb,
  childOf,
  createTable,
  integer,
  linkTo,
  optionalInteger,
  optionalText,
  text,
  zero,
} from "../../platform/db/schema-builder.ts";

export async function pulls(db: AnyDb): Promise<void> {
  const [issue_id, repo_id, account] = [childOf("issues"), childOf("repos"), linkTo("accounts")];
  const accounts = { head_owner_id: account, pusher_id: account, deleter_id: account, merged_by_id: account };
  await createTable(
    db,
    "pulls",
    {
      issue_id,
      repo_id,
      is_open: integer,
      maintainer_can_modify: zero,
      base_ref: text,
      base_sha: text,
      head_repo_id: linkTo("repos"),
      head_ref: text,
      head_sha: text,
      head_deleted: zero,
      head_left_behind: zero,
      merge_base_sha: text,
      commits_count: integer,
      additions: integer,
      deletions: integer,
      changed_files: integer,
      review_comments_count: zero,
      urgency: zero,
      base_at_push: optionalText,
      head_at_deletion: optionalText,
      mergeable: optionalInteger,
      rebaseable: optionalInteger,
      merge_commit_sha: optionalText,
      ...accounts,
    },
    {
      primary: ["issue_id"],
      indexes: [
        ["repo_id", "is_open", "base_ref"],
        ["repo_id", "head_ref"],
        ["repo_id", "urgency", "issue_id"],
        ["repo_id", "base_sha"],
        ["repo_id", "merge_commit_sha"],
        ["head_repo_id", "head_ref", "is_open"],
        ...Object.keys(accounts).map((column) => [column]),
      ],
    },
  );
  await createTable(
    db,
    "pull_commits",
    { issue_id, repo_id, sha: text, position: optionalInteger },
    { primary: ["issue_id", "sha"], indexes: [["repo_id", "sha"]] },
  );
  await createTable(
    db,
    "branch_pushers",
    { repo_id, branch: text, pusher_id: childOf("accounts") },
    { primary: ["repo_id", "branch"], indexes: [["pusher_id"]] },
  );
}
