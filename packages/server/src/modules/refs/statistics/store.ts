import { requireRecentGit } from "../../../git/program/version.ts";
import { withWorkspace } from "../../../git/program/workspace.ts";
import { defaultTip } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import type { Services } from "../../../kernel/services.ts";
import { inLiveRepo } from "../../../kernel/soft-deletion.ts";
import type { RepoRow } from "../../repos/index.ts";
import { type Summary, summarize, type Unreadable } from "./summary.ts";

// A repository keeps the summary of one commit's history. A push does nothing here: the next request finds the
// summary out of date, and queues the job.

declare module "../../../kernel/db.ts" {
  interface Tables {
    repo_statistics: {
      repo_id: number;
      tip: string;
      /** JSON. Null while the job is queued. */
      summary: string | null;
    };
  }
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "compute-statistics": { repoId: number };
  }
}

async function queueSummary(db: Db, repo: RepoRow, now: string): Promise<void> {
  const tip = await defaultTip(db, repo.id);
  if (!tip) return;
  const claimed = await db
    .insertInto("repo_statistics")
    .values({ repo_id: repo.id, tip, summary: null })
    .onConflict((conflict) =>
      conflict
        .column("repo_id")
        .doUpdateSet({ tip, summary: null })
        .where("repo_statistics.tip", "!=", tip)
        .where("repo_statistics.summary", "is not", null),
    )
    .returning("repo_id")
    .executeTakeFirst();
  // In the owner's lane, a long history holds up nobody else's.
  if (claimed) await enqueueJob(db, "compute-statistics", { repoId: repo.id }, now, `statistics:${repo.owner_id}`);
}

/** Undefined until a job has read the history of `tip`. It sees to it that one is queued. */
export async function requestSummary(
  { store }: Pick<Services, "store">,
  repo: RepoRow,
  tip: string,
  now: string,
): Promise<Summary | Unreadable | undefined> {
  const row = await store.read
    .selectFrom("repo_statistics")
    .selectAll()
    .where("repo_id", "=", repo.id)
    .executeTakeFirst();
  if (row?.summary === null) return undefined;
  if (row?.tip === tip) return JSON.parse(row.summary);
  await requireRecentGit();
  await store.write((db) => queueSummary(db, repo, now));
  return undefined;
}

export const runStatistics: JobHandler<"compute-statistics"> = async ({ repoId }, services, signal) => {
  const { store } = services;
  const own = store.read.selectFrom("repo_statistics").select("tip").where("repo_id", "=", repoId);
  if (!(await own.where("summary", "is", null).where(inLiveRepo("repo_statistics")).executeTakeFirst())) return;
  const tip = await defaultTip(store.read, repoId);
  if (!tip)
    return void (await store.write((db) => db.deleteFrom("repo_statistics").where("repo_id", "=", repoId).execute()));

  // As a caller of its own, it leaves the other jobs their share of git's processes.
  const context = { services, signal, callerKey: "statistics" };
  const summary = JSON.stringify(await withWorkspace(context, [repoId], (workspace) => summarize(workspace, tip)));
  await store.write((db) =>
    db.updateTable("repo_statistics").set({ tip, summary }).where("repo_id", "=", repoId).execute(),
  );
};
