import { queuePackDeletion } from "../git/housekeeping/schedule.ts";
import type { JobHandler } from "../kernel/job-runner.ts";
import type { Module } from "../kernel/module.ts";
import { runPurge } from "../kernel/soft-deletion.ts";
import { runFileDeletion } from "../kernel/stored-files.ts";
import { accessModule } from "../modules/access/index.ts";
import { accountsModule } from "../modules/accounts/index.ts";
import { actionsModule } from "../modules/actions/index.ts";
import { activityModule } from "../modules/activity/index.ts";
import { adminModule } from "../modules/admin/index.ts";
import { appsModule } from "../modules/apps/index.ts";
import { billingModule } from "../modules/billing/index.ts";
import { checksModule } from "../modules/checks/index.ts";
import { commitCommentsModule } from "../modules/commit-comments/index.ts";
import { deploymentsModule } from "../modules/deployments/index.ts";
import { enterprisesModule } from "../modules/enterprises/index.ts";
import { environmentsModule } from "../modules/environments/index.ts";
import { exportsModule } from "../modules/exports/index.ts";
import { gistsModule } from "../modules/gists/index.ts";
import { issuesModule } from "../modules/issues/index.ts";
import { keysModule } from "../modules/keys/index.ts";
import { orgsModule } from "../modules/orgs/index.ts";
import { pullsModule } from "../modules/pulls/index.ts";
import { reactionsModule } from "../modules/reactions/index.ts";
import { refsModule } from "../modules/refs/index.ts";
import { releasesModule } from "../modules/releases/index.ts";
import { reposModule } from "../modules/repos/index.ts";
import { rulesModule } from "../modules/rules/index.ts";
import { searchModule } from "../modules/search/index.ts";
import { secretScanningModule } from "../modules/secret-scanning/index.ts";
import { secretsModule } from "../modules/secrets/index.ts";
import { securityModule } from "../modules/security/index.ts";
import { timelineModule } from "../modules/timeline/index.ts";
import { webhooksModule } from "../modules/webhooks/index.ts";

/** A module imports only those before it here. Subscribers run in this order too. */
const subjects = [
  accessModule,
  accountsModule,
  orgsModule,
  enterprisesModule,
  reposModule,
  appsModule,
  keysModule,
  rulesModule,
  secretScanningModule,
  refsModule,
  reactionsModule,
  checksModule,
  issuesModule,
  pullsModule,
  commitCommentsModule,
  releasesModule,
  gistsModule,
  timelineModule,
  securityModule,
  billingModule,
  environmentsModule,
  deploymentsModule,
  secretsModule,
  actionsModule,
  activityModule,
  webhooksModule,
  searchModule,
  exportsModule,
  adminModule,
] as const;

const runPurgeWithPacks: JobHandler<"purge"> = async (rows, services, closing) => {
  await runPurge(rows, services, closing);
  if (rows.table === "repos" || rows.table === "accounts") await queuePackDeletion(services.store);
};

const housekeeping = (): Promise<typeof import("../git/housekeeping/jobs.ts")> => import("../git/housekeeping/jobs.ts");
const keptCommits = subjects.flatMap(({ keptCommits = [] }: Module) => keptCommits);

/** The operations and jobs that are about the server itself. */
const serverModule = {
  rest: {
    markdown: () => import("../api/rest/markdown/rest.ts"),
    meta: () => import("../api/rest/meta/rest.ts"),
    "rate-limit": () => import("../api/rate-limit/rest.ts"),
  },
  graphql: [() => import("../api/graphql/root.ts")],
  jobs: {
    purge: async () => runPurgeWithPacks,
    "delete-file": async () => runFileDeletion,
    "git-repack": async () => (await housekeeping()).runRepack,
    "git-repack-all": async () => (await housekeeping()).runRepackAll,
    "git-prune": async () => (await housekeeping()).pruneJob(keptCommits),
    "git-delete-packs": async () => (await housekeeping()).runPackDeletion,
  },
} satisfies Module;

export const modules = [...subjects, serverModule] as const;
