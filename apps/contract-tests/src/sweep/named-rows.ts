import type { Operation } from "@forgeline/codegen";
import type { RowName } from "@forgeline/server/test-support";

/** Where the record that a path parameter names is kept. A list under a parameter that is missing here will not grow. */
const places: Record<string, [table: string, column: string, before?: string][]> = {
  org: [["accounts", "login"]],
  owner: [["accounts", "login"]],
  username: [["accounts", "login"]],
  repo: [["repos", "name"]],
  enterprise: [["enterprises", "slug"]],
  team_slug: [
    ["teams", "slug"],
    ["enterprise_teams", "slug"],
  ],
  team_id: [["teams", "id"]],
  role_id: [["enterprise_roles", "id"]],
  invitation_id: [["invitations", "id"]],
  issue_number: [["issues", "number"]],
  pull_number: [["issues", "number"]],
  milestone_number: [["milestones", "number"]],
  comment_id: [
    ["issue_comments", "id"],
    ["commit_comments", "id"],
    ["review_comments", "id"],
  ],
  gist_id: [["gists", "name"]],
  review_id: [["reviews", "id"]],
  release_id: [["releases", "id"]],
  tag: [["releases", "tag_name"]],
  environment_name: [["environments", "name"]],
  deployment_id: [["deployments", "id"]],
  secret_name: [["secrets", "name"]],
  name: [["variables", "name"]],
  configuration_id: [["security_configurations", "id"]],
  ruleset_id: [["rulesets", "id"]],
  migration_id: [["migrations", "id"]],
  pat_request_id: [["tokens", "id"]],
  pat_id: [["tokens", "id"]],
  gpg_key_id: [["gpg_keys", "id"]],
  hook_id: [["webhooks", "id"]],
  workflow_id: [["workflows", "path", "*/"]],
  run_id: [["workflow_runs", "id"]],
  check_suite_id: [["check_suites", "id"]],
  runner_group_id: [["runner_groups", "id"]],
  image_definition_id: [["custom_images", "id"]],
};

export function rowsNamedBy(operation: Operation, path: string): RowName[] {
  const values = path.split(/[/?]/).map(decodeURIComponent);
  return operation.path.split("/").flatMap((segment, index) => {
    const found = segment.startsWith("{") ? places[segment.slice(1, -1)] : undefined;
    return (found ?? []).map(([table, column, before = ""]): RowName => [table, column, before + values[index]]);
  });
}

/** A list may also belong to someone whom its path does not name: the caller, or the organization. */
export const implicitOwners: RowName[][] = [
  [
    ["accounts", "login", "ada"],
    ["apps", "slug", "deploy-bot"],
  ],
  [["accounts", "login", "acme"]],
];
