import { createReadStream, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { brotliDecompressSync } from "node:zlib";
import { importArchive } from "@forgeline/server";
import {
  downloadArchive,
  exported,
  leftOutKinds,
  scratchFolder,
  startWorld,
  World,
} from "@forgeline/server/test-support";
import { expect, onTestFinished, test } from "vitest";
import { changedSince32, changes } from "./answers.ts";
import { emptyTables } from "./fill.ts";
import { masterKey, readPart, setsFolder } from "./set-files.ts";

const empty = {};
const words = (text) => text.trim().split(/\s+/);

/** Answers that were changed on purpose since format 1: a pattern for the complaint, and the reason. */
const intended: [RegExp, string][] = [
  ...changedSince32,
  [/\/odd\/git\/matching-refs\/tags\.body\.1\.object\./, "The ref of an annotated tag shows the tag, not its commit."],
  [
    /\/widgets\/commits\.body\.3\.(author|committer): was \{"login":"cy","id":5,/,
    "The commit is acme's, whose id on the old server is cy's on the new one.",
  ],
];

test("archives of format 1 open whole, and say what they never held", async () => {
  // Written by the release that had that format, with what it answered after importing them.
  const folder = join(setsFolder, "../export-archives/1");
  const answers = JSON.parse(brotliDecompressSync(readFileSync(join(folder, "answers.json.br"))).toString());
  const world = await startWorld({ seed: empty });
  for (const owner of ["acme", "bo"]) {
    const file = createReadStream(join(folder, `${owner}.tar.gz`));
    const { notes } = await importArchive(world.forgeline.services.store, file);
    expect(notes[0]).toMatch(/format 1, which never held Git LFS objects, environments .* variables, webhooks/);
  }
  for (const user of ["ada", "bo"])
    await world.issue({ kind: "classic", user, token: user, scopes: ["repo", "admin:org", "user"] });

  const complaints = [];
  for (const { line, token, ...then } of answers) {
    const { status, body } = await world.request(line, { token });
    complaints.push(...changes(then, { status, body }, line));
  }
  expect(answers.length).toBeGreaterThan(100);
  expect(complaints.filter((one) => !intended.some(([pattern]) => pattern.test(one)))).toEqual([]);
});

/** An import writes these, from the archive or from what it has restored. */
const restored = words(`
  commit_documents commit_entries repo_topics closing_links
  accounts organizations org_members teams team_members team_lineage team_repos org_role_users org_role_teams
  repos collaborators autolinks git_objects git_refs large_files stored_files file_chunks code_documents code_files
  git_packs git_pack_chunks git_pack_objects repo_packs
  issues issue_assignees issue_comments issue_labels deleted_issues pinned_issues linked_branches labels statuses workflows
  milestones issue_mentions commit_comments reactions contributors timeline_items
  issue_types sub_issues issue_dependencies
  pulls pull_commits branch_pushers reviews review_threads review_comments review_requests code_owner_checks
  repo_advisories repo_advisory_people repo_advisory_teams
  sarif_uploads scan_sets scan_analyses scan_rules scan_alerts scan_results scan_instances
  releases release_assets immutable_release_settings locked_tags
  environments environment_reviewers deployment_branch_policies variables variable_repos webhooks
  custom_properties custom_property_values dependency_snapshots dependency_graphs dependency_alerts
  branch_protections rulesets interaction_limits immutable_release_policies immutable_release_repos
  security_configurations security_defaults secret_pattern_settings dependency_bot_levels dependency_bot_repos
  actions_policies actions_enabled_repos self_hosted_runner_repos runner_groups runner_group_repos budgets
  social_accounts gists gist_revisions gist_comments
`);

/** These belong to no owner and no repository, or hold work in progress. */
const ofTheServer = words(`
  store_facts jobs job_leases rate_limit_counters shared_counters modification_times pending_renames inboxes
  deleted_accounts deleted_repos git_housekeeping cruft_packs dropped_packs server_signing_keys
  authorization_codes device_codes manifest_codes advisories advisory_cwes advisory_packages epss_scores cwe_names
  enterprises enterprise_admins enterprise_teams enterprise_team_members enterprise_roles enterprise_role_users
  enterprise_role_teams enterprise_actions_policies service_tokens job_uploads upload_blocks oidc_keys sessions
  repo_statistics dependency_names
`);

test("each table is restored by an import, listed by it as left out, or the server's own", async () => {
  const world = await startWorld({ seed: empty, onSqlite: true });
  const tables = await world.forgeline.services.store.read.introspection.getTables();
  // A text index has several tables of its own.
  const names = tables.map(({ name }) => name).filter((name) => !/_words(_|$)/.test(name));
  const leftOut = new Set(leftOutKinds.flatMap((kind) => kind.tables));
  expect(
    names.sort(),
    "Add a new table to `leftOutKinds` in modules/exports/left-out.ts or, once exports carry it, to `restored` in this file",
  ).toEqual([...restored, ...leftOut, ...ofTheServer].sort());
});

test("from a store with rows in every table, each restored table gets rows", async () => {
  const data = scratchFolder();
  writeFileSync(join(data, "forgeline.db"), readPart(Math.max(...readdirSync(setsFolder).map(Number)), "store.db"));
  const origin = await World.open({ data, masterKey });
  onTestFinished(() => origin.close());
  const repositories = (await origin.must("GET /orgs/acme/repos")).map(({ name }) => name);
  const archive = await downloadArchive(origin, await exported(origin, { repositories }));
  const world = await startWorld({ seed: empty });
  const { leftOut } = await importArchive(world.forgeline.services.store, Readable.from([archive]));

  const neverFilled = await emptyTables(origin);
  const unfilled = await emptyTables(world);
  // Loose objects come back in a pack, if git is installed.
  const packed = unfilled.includes("repo_packs") ? [] : ["git_objects"];
  // Only a user's archive has social accounts and gists, and an alert needs a server that has its advisory.
  const ofUsers = words("social_accounts gists gist_revisions gist_comments");
  const excused = [...neverFilled, ...packed, ...ofUsers, "dependency_alerts"];
  const lost = unfilled.filter((name) => restored.includes(name) && !excused.includes(name));
  expect(lost).toEqual([]);
  expect(Object.values(leftOut).flatMap((kinds) => kinds.map(({ what }) => what))).toEqual(
    expect.arrayContaining(["Secrets", "Deploy keys", "Artifacts", "Self-hosted runners", "Invitations", "Stars"]),
  );
});
