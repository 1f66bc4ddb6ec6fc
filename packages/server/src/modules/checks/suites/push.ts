import { branchRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import type { Event } from "../../../kernel/events.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { isSpent, oncePerTransaction, spend } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { ofLiveApp } from "../../apps/index.ts";
import { appsInstalledOn } from "../apps.ts";
import { insertSuite, suiteOfApp } from "./create.ts";
import { preferencesOf } from "./preferences.ts";

interface PushedBranch {
  repo_id: number;
  head_sha: string;
  head_branch: string;
  before_sha: string;
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "request-check-suites": PushedBranch;
  }
}

const installedApps = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  appsInstalledOn(db, repoId)
    .where(ofLiveApp("apps.id"))
    .where("installations.suspended_at", "is", null)
    .orderBy("apps.id"),
);

function appsToAsk(db: Db, repoId: number): Promise<number[]> {
  return oncePerTransaction(db, `checking apps of repo ${repoId}`, async () => {
    const apps = (await installedApps(db, { repoId })).filter((app) => JSON.parse(app.permissions).checks === "write");
    if (apps.length === 0) return [];
    const off = (await preferencesOf(db, repoId)).auto_trigger_checks.filter(({ setting }) => !setting);
    return apps.map(({ id }) => id).filter((id) => !off.some(({ app_id }) => app_id === id));
  });
}

/** An app is asked once for a commit, however many branches it is pushed to. */
async function requestSuites(tx: WriteContext, push: PushedBranch): Promise<void> {
  const { db, now } = tx;
  for (const app_id of await appsToAsk(db, push.repo_id)) {
    if (isSpent(db)) return enqueueJob(db, "request-check-suites", push, now);
    if (await suiteOfApp(db, { ...push, app_id })) continue;
    spend(db, 600);
    await tx.emit({ type: "check_suite.requested", suite: await insertSuite(tx, { ...push, app_id }) });
  }
}

export async function requestSuitesForPush(tx: WriteContext, event: Event<"ref.pushed">): Promise<void> {
  const { repo, name, before, after, silent } = event;
  if (silent || !after || !name.startsWith(branchRef(""))) return;
  const head_branch = name.slice(branchRef("").length);
  await requestSuites(tx, { repo_id: repo.id, head_sha: after, head_branch, before_sha: before ?? "0".repeat(40) });
}

export const runSuiteRequests: JobHandler<"request-check-suites"> = (push, { write }) =>
  write((tx) => requestSuites(tx, push));
