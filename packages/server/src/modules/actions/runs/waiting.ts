import type { Db } from "../../../kernel/db.ts";
import { groupOf } from "../runners/groups.ts";
import { labelsOf } from "../runners/labels.ts";
import { isOnline } from "../runners/presence.ts";
import { runnersOf } from "../runners/registration.ts";
import { servesRepo } from "../runners/serving.ts";
import type { Runner } from "../runners/tables.ts";
import { awaitsReview, selectGates } from "./deployments.ts";
import { repoOfRun, selectJobs } from "./queries.ts";
import type { JobStep, Run, RunJob } from "./tables.ts";

const maxExplained = 10;

async function mayServe(db: Db, runner: Runner, { repo_id, group_key }: RunJob): Promise<boolean> {
  if (group_key !== null && group_key !== (await groupOf(db, runner))?.name_key) return false;
  const served = db.selectFrom("repos").select("id").where("id", "=", repo_id).where(servesRepo(runner));
  return (await served.executeTakeFirst()) !== undefined;
}

async function whyQueued(db: Db, job: RunJob, now: string): Promise<string> {
  const repo = await repoOfRun(db, job);
  const runners = [
    ...(await runnersOf(db, { column: "repo_id", id: repo.id }, now).orderBy("id").execute()),
    ...(await runnersOf(db, { column: "org_id", id: repo.owner_id }, now).orderBy("id").execute()),
  ];
  const asked: string[] = JSON.parse(job.labels_key);
  const wanted = `waits for a runner with the labels [${asked.join(", ")}]`;
  const [first] = runners;
  if (!first) return `${wanted}, and the repository has no runner`;
  const labelled = runners.filter((runner) => asked.every((label) => labelsOf(runner).includes(label)));
  if (labelled.length === 0) return `${wanted}, and "${first.name}" has [${labelsOf(first).join(", ")}]`;
  const serving: Runner[] = [];
  for (const runner of labelled) if (await mayServe(db, runner, job)) serving.push(runner);
  if (serving.length === 0) {
    const hint = repo.private ? "" : ". A public repository needs the group's allows_public_repositories";
    return `${wanted}, and none that has them is in a group that serves this job${hint}`;
  }
  const online = serving.filter((runner) => isOnline(runner, now));
  if (online.length === 0) return `${wanted}, and all that have them are offline`;
  if (online.every(({ busy }) => busy)) return `${wanted}, and all that have them are busy`;
  return `${wanted}. One is idle, but it may refuse forks, or its group may allow only other workflows`;
}

async function whyHeld(db: Db, run: Run, job: RunJob): Promise<string> {
  const { environment_id: id } = job;
  const environment = await db.selectFrom("environments").select("name").where("id", "=", id).executeTakeFirst();
  const gate = await selectGates(db, run).where("environment_id", "=", id).executeTakeFirst();
  const place = `the environment ${environment?.name}`;
  if (gate && awaitsReview(gate, job)) return `waits for a review of its deployment to ${place}`;
  if (gate?.waits_until) return `waits until ${gate.waits_until} for the timer of ${place}`;
  return `waits for a protection rule of ${place}`;
}

const inGroup = ({ concurrency_key }: Run | RunJob): string =>
  `waits for its turn in the concurrency group "${concurrency_key}"`;

async function whyJobIsOpen(db: Db, run: Run, job: RunJob, now: string): Promise<string> {
  if (job.status === "queued") return whyQueued(db, job, now);
  if (job.status === "waiting") return whyHeld(db, run, job);
  if (job.status === "pending") return inGroup(job);
  if (job.status === "requested") return "waits for other jobs of its run";
  const step = (JSON.parse(job.steps) as JobStep[]).find(({ status }) => status === "in_progress");
  const doing = job.cancel_requested ? "is being cancelled" : "is running";
  return `${doing} on "${job.runner_name}"${step ? `, in the step "${step.name}"` : ""}`;
}

/** What keeps a run from completing, in a sentence for each of its first open jobs. */
export async function whyRunIsOpen(db: Db, run: Run, now: string): Promise<string[]> {
  if (run.status === "pending") return [`It ${inGroup(run)}.`];
  const sentences: string[] = [];
  for (const job of await selectJobs(db, run).where("status", "!=", "completed").limit(maxExplained).execute())
    sentences.push(`The job "${job.name}" ${await whyJobIsOpen(db, run, job, now)}.`);
  return sentences;
}
