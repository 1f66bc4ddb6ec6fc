import { existsSync, readFileSync } from "node:fs";
import { CompiledQuery } from "kysely";
import type { Db, ForgeStore } from "../kernel/db.ts";
import { readFact, writeFact } from "../kernel/store-facts.ts";
import { isPostgres } from "../platform/db/dialect.ts";
import type { AnyDb } from "../platform/db/schema-builder.ts";
import type { Statement } from "../platform/db/sqlite-schema-recorder.ts";
import { UserError } from "../platform/user-error.ts";
import { accountsAndRepositories } from "./001-accounts-and-repositories.ts";
import { statusesStarsAndWatching } from "./002-statuses-stars-and-watching.ts";
import { environmentsAndSecrets } from "./003-environments-and-secrets.ts";
import { jobsAndEnterpriseRoles } from "./004-jobs-and-enterprise-roles.ts";
import { rateLimitCounters } from "./005-rate-limit-counters.ts";
import { oauthAppApprovals } from "./006-oauth-app-approvals.ts";
import { oauthFlows } from "./007-oauth-flows.ts";
import { sshKeysAndRenames } from "./008-ssh-keys-and-renames.ts";
import { gpgKeys } from "./009-gpg-keys.ts";
import { enterprisePoliciesAndTokenRequests } from "./010-enterprise-policies-and-token-requests.ts";
import { issues } from "./011-issues.ts";
import { storedFilesAndExports } from "./012-exports.ts";
import { codeIndex } from "./013-code-index.ts";
import { eventsAndNotifications } from "./014-events-and-notifications.ts";
import { advisories } from "./015-advisories.ts";
import { nestedTeamsAndOrganizationRoles } from "./016-nested-teams-and-organization-roles.ts";
import { invitations } from "./017-invitations.ts";
import { organizationSettings } from "./018-organization-settings.ts";
import { codeSecurity } from "./019-code-security.ts";
import { protectionAndRulesets } from "./020-protection-and-rulesets.ts";
import { seatsAndBilling } from "./021-seats-and-billing.ts";
import { variables } from "./022-variables.ts";
import { actionsPolicies } from "./023-actions-policies.ts";
import { runners } from "./024-runners.ts";
import { hostedRunners } from "./025-hosted-runners.ts";
import { workflows } from "./026-workflows.ts";
import { runs } from "./027-runs.ts";
import { logsArtifactsAndCaches } from "./028-logs-artifacts-and-caches.ts";
import { webhooks } from "./029-webhooks.ts";
import { largeFiles } from "./030-large-files.ts";
import { jobLeasesAndSharedLimits } from "./031-job-leases-and-shared-limits.ts";
import { indexesForLists } from "./032-indexes-for-lists.ts";
import { safeDefaults } from "./033-safe-defaults/index.ts";
import { gitPacks } from "./034-git-packs/index.ts";
import { pullRequests } from "./035-pull-requests/index.ts";
import { tools } from "./036-tools/index.ts";
import { workflowsThatRun } from "./037-workflows/index.ts";
import { pages } from "./038-pages/index.ts";
import { securityAndPeople } from "./039-security-and-people/index.ts";

/** A store's format version is the number of these that it has had. A released one is never changed or removed. */
const migrations: ((db: AnyDb) => Promise<void>)[] = [
  accountsAndRepositories,
  statusesStarsAndWatching,
  environmentsAndSecrets,
  jobsAndEnterpriseRoles,
  rateLimitCounters,
  oauthAppApprovals,
  oauthFlows,
  sshKeysAndRenames,
  gpgKeys,
  enterprisePoliciesAndTokenRequests,
  issues,
  storedFilesAndExports,
  codeIndex,
  eventsAndNotifications,
  advisories,
  nestedTeamsAndOrganizationRoles,
  invitations,
  organizationSettings,
  codeSecurity,
  protectionAndRulesets,
  seatsAndBilling,
  variables,
  actionsPolicies,
  runners,
  hostedRunners,
  workflows,
  runs,
  logsArtifactsAndCaches,
  webhooks,
  largeFiles,
  jobLeasesAndSharedLimits,
  indexesForLists,
  safeDefaults,
  gitPacks,
  pullRequests,
  tools,
  workflowsThatRun,
  pages,
  securityAndPeople,
];

export const formatVersion: number = migrations.length;

export async function storedVersion(db: Db): Promise<number> {
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  if (tables.length === 0) return 0;
  if (!tables.includes("store_facts")) throw new UserError("This database was not made by forgeline.");
  const version = Number(await readFact(db, "format_version"));
  if (version > formatVersion) {
    throw new UserError(
      `This store has format version ${version}, but this forgeline reads up to version ${formatVersion}. ` +
        "It was written by a newer release: upgrade forgeline. The store was not changed.",
    );
  }
  return version;
}

export async function runMigrations(db: Db, from: number): Promise<void> {
  for (const migration of migrations.slice(from)) await migration(db as AnyDb);
  await writeFact(db, "format_version", String(formatVersion));
}

interface EmptyStore {
  version: number;
  statements: Statement[];
}

/** What makes a new SQLite store. The build stores the result beside the bundle. */
export async function recordEmptyStore(): Promise<EmptyStore> {
  const { recordSchema } = await import("../platform/db/sqlite-schema-recorder.ts");
  return { version: formatVersion, statements: await recordSchema((db) => runMigrations(db as Db, 0)) };
}

async function createEmptyStore(db: Db): Promise<void> {
  const file = new URL("empty-store.json", import.meta.url);
  const built: EmptyStore | undefined = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  // An upgrade may have replaced the file under a running server.
  const { statements } = built?.version === formatVersion ? built : await recordEmptyStore();
  for (const { sql, parameters } of statements) await db.executeQuery(CompiledQuery.raw(sql, [...parameters]));
}

export async function migrate(store: ForgeStore): Promise<void> {
  // Listing the tables takes longer than the rest of opening a store.
  if ((await readFact(store.read, "format_version").catch(() => undefined)) === String(formatVersion)) return;
  await storedVersion(store.read);
  await store.write(async (db) => {
    // Read again, as another process may have migrated before this one got the lock.
    const version = await storedVersion(db);
    await (version === 0 && !isPostgres(db) ? createEmptyStore(db) : runMigrations(db, version));
  });
}
