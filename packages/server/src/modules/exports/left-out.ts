import { type RawBuilder, sql } from "kysely";
import type { Db, Tables } from "../../kernel/db.ts";
import { isLiveRepo } from "../../kernel/soft-deletion.ts";
import { relations } from "../issues/index.ts";
import type { Product } from "../secrets/index.ts";
import type { LeftOut } from "./archive-format.ts";
import { withoutCredentials } from "./export-automation.ts";

// What an archive leaves out on purpose: credentials, history, and ties to what is not
// exported. The archive says how much of each there was, and the import prints that.

/** The `from` and `where` of a query for the rows of one owner or repository, given all that are in the archive. */
type Rows = (id: number, archivedIds?: number[]) => RawBuilder<unknown>;

interface Kind {
  what: string;
  /** The tables that it accounts for. */
  tables: (keyof Tables)[];
  owner?: Rows;
  repo?: Rows;
  /** For what has to be set up again by name. The rest is only counted. */
  name?: RawBuilder<unknown>;
  shown?: (name: string) => string;
}

const by =
  (table: keyof Tables, column: string): Rows =>
  (id) =>
    sql`${sql.table(table)} where ${sql.ref(column)} = ${id}`;

function kind(
  what: string,
  tables: [keyof Tables, ...(keyof Tables)[]],
  columns: { owner?: string; repo?: string; name?: string },
): Kind {
  const { owner, repo, name } = columns;
  return {
    what,
    tables,
    ...(owner && { owner: by(tables[0], owner) }),
    ...(repo && { repo: by(tables[0], repo) }),
    ...(name && { name: sql.ref(name) }),
  };
}

const orgOrRepo = { owner: "org_id", repo: "repo_id" };
const hookSecrets =
  (column: string): Rows =>
  (id) =>
    sql`${by("webhooks", column)(id)} and (secret is not null or username is not null or password is not null or url like '%://%@%')`;
const earlierVersions =
  (column: string): Rows =>
  (id) =>
    sql`ruleset_versions as version join rulesets on rulesets.id = ruleset_id where ${sql.ref(column)} = ${id}
      and exists (select 1 from ruleset_versions where ruleset_id = rulesets.id and id > version.id)`;
const deliveries =
  (column: string): Rows =>
  (id) =>
    sql`webhook_deliveries where hook_id in (select id from ${by("webhooks", column)(id)})`;
const secrets =
  (column: string, product: Product): Rows =>
  (id) =>
    sql`${by("secrets", column)(id)} and product = ${product}`;
const interests =
  (column: string, kind: string): Rows =>
  (id) =>
    sql`${by("interests", column)(id)} and kind = ${kind}`;

/** Another owner's private issues are not even counted. */
const relationsOutside: Rows = (id, archivedIds = [id]) => {
  const others = Object.values(relations).map(
    ({ table, own, other }) => sql`select ${sql.ref(other)} as other_id from issues
      join ${sql.table(table)} on ${sql.ref(own)} = issues.id where issues.repo_id = ${id}`,
  );
  return sql`(${sql.join(others, sql` union all `)}) as links
    join issues on issues.id = other_id join repos on repos.id = issues.repo_id
    where repos.id not in (${sql.join(archivedIds)}) and ${isLiveRepo}
      and (repos.private = 0 or repos.owner_id = (select owner_id from repos where id = ${id}))`;
};

export const leftOutKinds: Kind[] = [
  {
    what: "Secrets",
    tables: ["secrets", "secret_repos", "secret_keys"],
    owner: secrets("org_id", "actions"),
    repo: secrets("repo_id", "actions"),
    name: sql`name`,
  },
  {
    what: "Secrets of the dependency bot",
    tables: ["secrets"],
    owner: secrets("org_id", "dependency_bot"),
    repo: secrets("repo_id", "dependency_bot"),
    name: sql`name`,
  },
  {
    what: "Secrets of environments",
    tables: ["secrets"],
    repo: (id) => sql`secrets join environments on environments.id = environment_id where environments.repo_id = ${id}`,
    name: sql`secrets.name || ' (' || environments.name || ')'`,
  },
  {
    what: "Secrets of webhooks",
    tables: [],
    owner: hookSecrets("org_id"),
    repo: hookSecrets("repo_id"),
    name: sql`url`,
    shown: withoutCredentials,
  },
  kind("Deploy keys", ["ssh_keys"], { repo: "repo_id", name: "title" }),
  kind("SSH keys", ["ssh_keys"], { owner: "user_id", name: "title" }),
  kind("SSH signing keys", ["ssh_signing_keys"], { owner: "user_id", name: "title" }),
  {
    what: "GPG keys",
    tables: ["gpg_keys"],
    owner: (id) => sql`gpg_keys where user_id = ${id} and primary_key_id is null`,
  },
  {
    what: "Links from gists to those that they were forked from",
    tables: [],
    owner: (id) => sql`gists where owner_id = ${id} and parent_id is not null`,
  },
  kind("Stars on gists", ["gist_stars"], { owner: "user_id" }),
  kind("Email addresses", ["emails"], { owner: "user_id" }),
  {
    what: "Tokens",
    tables: ["tokens", "token_repos", "token_requests", "refresh_tokens"],
    owner: (id) => sql`tokens where actor_id = ${id} or resource_owner_id = ${id}`,
  },
  kind("Apps", ["apps"], { owner: "owner_id", name: "slug" }),
  {
    what: "Installations of apps",
    tables: ["installations", "installation_repos"],
    owner: (id) => sql`installations join apps on apps.id = app_id where account_id = ${id}`,
    name: sql`slug`,
  },
  kind("OAuth apps", ["oauth_apps"], { owner: "owner_id", name: "name" }),
  kind("Approvals of OAuth apps", ["oauth_app_approvals"], { owner: "org_id" }),
  {
    what: "Membership of an enterprise, with its roles and its own list of allowed actions",
    tables: ["enterprise_actions_orgs"],
    owner: (id) => sql`organizations join enterprises on enterprises.id = enterprise_id where organizations.id = ${id}`,
    name: sql`slug`,
  },
  kind("Invitations", ["invitations", "invitation_teams"], { owner: "org_id" }),
  kind("Invitations of collaborators", ["repo_invitations"], { repo: "repo_id" }),
  kind("Roles of former members", ["former_members"], { owner: "org_id" }),
  kind("Assistant seats of users", ["assistant_users"], { owner: "org_id" }),
  {
    what: "Assistant seats of teams",
    tables: ["assistant_teams"],
    owner: (id) => sql`assistant_teams join teams on teams.id = team_id where org_id = ${id}`,
    name: sql`slug`,
  },
  kind("Records of the assistant's activity", ["assistant_activity"], { owner: "org_id" }),
  kind("Records of billed usage", ["usage_entries"], { owner: "owner_id" }),
  kind("Self-hosted runners", ["runners", "runner_enrolments"], { ...orgOrRepo, name: "name" }),
  kind("Hosted runners", ["hosted_runners"], { owner: "org_id", name: "name" }),
  kind("Custom images of runners", ["custom_images", "custom_image_versions"], { owner: "org_id", name: "name" }),
  kind(
    "Workflow runs, with their jobs, reviews and logs",
    [
      "workflow_runs",
      "run_counters",
      "waiting_pull_events",
      "run_attempts",
      "run_jobs",
      "run_calls",
      "run_deployments",
      "custom_rule_requests",
      "run_reviews",
      "run_review_environments",
      "job_logs",
      "log_sections",
    ],
    { repo: "repo_id" },
  ),
  kind("Check suites, with their runs and annotations", ["check_suites", "check_runs", "check_annotations"], {
    repo: "repo_id",
  }),
  {
    what: "Uploads of code scanning that are still pending",
    tables: [],
    repo: (id) => sql`sarif_uploads where repo_id = ${id} and status = 'pending'`,
  },
  kind("Deployments, with their statuses", ["deployments", "deployment_statuses"], { repo: "repo_id" }),
  {
    what: "Custom protection rules of environments",
    tables: ["custom_rules"],
    repo: (id) => sql`custom_rules join environments on environments.id = environment_id where repo_id = ${id}`,
    name: sql`app_slug || ' (' || environments.name || ')'`,
  },
  kind("Preferences for check suites", ["check_preferences"], { repo: "repo_id" }),
  {
    what: "Auto-merge of pull requests",
    tables: [],
    repo: (id) => sql`pulls join issues on issues.id = issue_id
      where pulls.repo_id = ${id} and is_open = 1 and auto_merge_by_id is not null`,
    name: sql`'#' || number`,
  },
  kind("Artifacts", ["artifacts"], { repo: "repo_id" }),
  kind("Cache entries", ["cache_entries"], { repo: "repo_id" }),
  {
    what: "Webhook deliveries",
    tables: ["webhook_deliveries"],
    owner: deliveries("org_id"),
    repo: deliveries("repo_id"),
  },
  {
    what: "Earlier versions of rulesets",
    tables: ["ruleset_versions"],
    owner: earlierVersions("org_id"),
    repo: earlierVersions("repo_id"),
  },
  { what: "Counters of alerts", tables: ["alert_counters"] },
  kind(
    "Secret scanning alerts, which a new scan raises again with their resolutions",
    ["secret_alerts", "secret_locations", "secret_scanned_commits"],
    { repo: "repo_id" },
  ),
  kind("Imported resolutions of secrets that no scan has found", ["imported_secret_resolutions"], { repo: "repo_id" }),
  kind("Refusals and bypasses of push protection", ["secret_bypasses"], { repo: "repo_id" }),
  kind("Rule suites", ["rule_suites"], { repo: "repo_id" }),
  kind("Activity of branches", ["branch_activity"], { repo: "repo_id" }),
  kind("Followers", ["follows"], { owner: "followed_id" }),
  kind("Followed accounts", ["follows"], { owner: "follower_id" }),
  kind("Events", ["events"], { repo: "repo_id" }),
  {
    what: "Notifications",
    tables: ["threads", "subjects", "subject_subscriptions"],
    owner: by("threads", "user_id"),
    repo: (id) => sql`threads join subjects on subjects.id = subject_id where repo_id = ${id}`,
  },
  { what: "Stars", tables: ["interests"], owner: interests("user_id", "star"), repo: interests("repo_id", "star") },
  {
    what: "Subscriptions",
    tables: ["interests"],
    owner: interests("user_id", "subscription"),
    repo: interests("repo_id", "subscription"),
  },
  {
    what: "Links to forks and to a parent outside the archive, with a parent's control over its private forks",
    tables: ["fork_upstreams"],
    repo: (id, archivedIds = [id]) => sql`repos where (parent_id = ${id} and id not in (${sql.join(archivedIds)}))
      or (id = ${id} and parent_id not in (${sql.join(archivedIds)}))`,
  },
  kind("Redirects from earlier names", ["repo_redirects"], { repo: "repo_id", name: "full_name_key" }),
  kind("Redirects from earlier names of branches", ["branch_redirects"], { repo: "repo_id", name: "old_name" }),
  kind("Redirects from the numbers of transferred issues", ["issue_redirects"], { repo: "repo_id" }),
  {
    what: "Links from issues to branches of other repositories",
    tables: [],
    repo: (id) => sql`linked_branches join issues on issues.id = issue_id
      where issues.repo_id = ${id} and linked_branches.repo_id <> ${id}`,
  },
  {
    what: "Parents, sub-issues and dependencies in repositories outside the archive",
    tables: [],
    repo: relationsOutside,
  },
  {
    what: "Earlier migrations",
    tables: ["migrations", "migration_repos"],
    owner: (id) => sql`migrations where owner_id = ${id} and state not in ('pending', 'exporting')`,
  },
];

const maxNames = 1000;

export async function leftOutOf(
  db: Db,
  holder: "owner" | "repo",
  id: number,
  archivedIds?: number[],
): Promise<LeftOut[]> {
  const all: LeftOut[] = [];
  for (const { what, name, shown = String, [holder]: rowsOf } of leftOutKinds) {
    if (!rowsOf) continue;
    const rows = rowsOf(id, archivedIds);
    const counted = await sql<{ count: number }>`select count(*) as count from ${rows}`.execute(db);
    const count = Number(counted.rows[0]?.count);
    if (count === 0) continue;
    const listing = sql<{ name: string }>`select ${name} as name from ${rows} order by 1 limit ${maxNames}`;
    all.push({ what, count, names: name ? (await listing.execute(db)).rows.map((row) => shown(row.name ?? "")) : [] });
  }
  return all;
}
