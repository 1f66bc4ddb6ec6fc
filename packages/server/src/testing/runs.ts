import { text } from "node:stream/consumers";
import * as z from "zod";
import { check, unusable } from "../api/controls/input.ts";
import type { Forgeline } from "../app/forgeline.ts";
import type { Db } from "../kernel/db.ts";
import type { Services } from "../kernel/services.ts";
import { inLiveRepo } from "../kernel/soft-deletion.ts";
import { fullVisibility } from "../modules/access/index.ts";
import { jobLogs, type Run, runById, selectJobs, whyRunIsOpen } from "../modules/actions/index.ts";
import { findRepo, fullName, type Repo, repoById } from "../modules/repos/index.ts";
import { timestamp } from "../platform/clock.ts";
import { section } from "../platform/input/input-document.ts";
import { sleep } from "../platform/timers.ts";
import { Deadline } from "./deadline.ts";
import type { RunFilter, RunWaitOptions, TestRun } from "./types.ts";

const pollMilliseconds = 20;
const maxListed = 10;

const name = z.string().min(1).optional();
const filterSchema = section({
  repo: name,
  workflow: name,
  event: name,
  branch: name,
  sha: name,
  id: z.int().min(1).optional(),
});
const optionsSchema = section({
  status: z.enum(["queued", "waiting", "in_progress", "completed"]).default("completed"),
  // Under the five seconds after which Jest and Vitest end a test without saying what it waited for.
  timeout_ms: z.int().min(0).max(3_600_000).default(4000),
});

/** The completed attempts that a wait has returned. A reset starts new services, and so forgets them. */
const returned = new WeakMap<Services, Set<string>>();
const attemptKey = (run: Pick<Run, "id" | "attempt" | "conclusion">): string =>
  // An approval starts the same attempt again.
  `${run.id} ${run.attempt} ${run.conclusion === "action_required"}`;

export async function repoCalled(db: Db, name: string): Promise<Repo> {
  const [owner = "", ...rest] = name.split("/");
  const repo = await findRepo(db, fullVisibility, owner, rest.join("/"));
  if (!repo) throw unusable(`There is no repository "${name}".`);
  return repo;
}

const selectRuns = (db: Db) =>
  db
    .selectFrom("workflow_runs")
    .select(["id", "repo_id", "attempt", "name", "path", "event", "head_branch", "status", "conclusion"])
    .where(inLiveRepo("workflow_runs"));

async function matchingRuns(db: Db, { repo, workflow, event, branch, sha, id }: RunFilter) {
  let runs = selectRuns(db).orderBy("id");
  if (repo) runs = runs.where("repo_id", "=", (await repoCalled(db, repo)).id);
  if (branch) runs = runs.where("head_branch", "=", branch);
  if (sha) runs = runs.where("head_sha", "=", sha.toLowerCase());
  if (id) runs = runs.where("id", "=", id);
  return (await runs.execute())
    .filter((run) => !event || run.event === event)
    .filter((run) => !workflow || [run.name, run.path, run.path.split("/").at(-1)].includes(workflow));
}

async function present(services: Services, run: Run): Promise<TestRun> {
  const { store, masterKey, clock } = services;
  const db = store.read;
  const context = { db, masterKey, services, now: timestamp(clock.now()), signal: new AbortController().signal };
  const jobs: TestRun["jobs"] = [];
  for (const { id, name, status, conclusion, failure_reason, steps } of await selectJobs(db, run).execute()) {
    const file = await jobLogs.open(String(id), context);
    const log = file ? await text(file.chunks) : "";
    jobs.push({ id, name, status, conclusion, failure_reason, steps: JSON.parse(steps), log });
  }
  const { id, name, path, event, head_branch, head_sha, attempt, status, conclusion, failure_reason } = run;
  const head = { repo: fullName(await repoById(db, run.repo_id)), head_branch, head_sha };
  return { id, name, path, event, ...head, run_attempt: attempt, status, conclusion, failure_reason, jobs };
}

async function describeAll(db: Db, taken: Set<string>): Promise<string> {
  const runs = await selectRuns(db).orderBy("id", "desc").limit(maxListed).execute();
  if (runs.length === 0) return "There is no run at all. A seed starts none, and nor does what a job's token does.";
  const lines = ["The latest runs are:"];
  for (const run of runs) {
    const state = `${run.conclusion ?? run.status}${taken.has(attemptKey(run)) ? ", returned by an earlier wait" : ""}`;
    const repo = fullName(await repoById(db, run.repo_id));
    lines.push(`  ${run.id}: ${run.path} of ${repo}, for ${run.event} on ${run.head_branch} (${state})`);
  }
  return lines.join("\n");
}

/** `runnerFailures` says why runners of this server have ended by themselves. */
export async function waitForRun(
  source: Forgeline,
  runnerFailures: () => string[],
  given: RunFilter = {},
  options: RunWaitOptions = {},
): Promise<TestRun> {
  const filter = check("filter", given, filterSchema);
  const { status, timeout_ms } = check("options", options, optionsSchema);
  const { services } = source;
  const db = services.store.read;
  const taken = returned.get(services) ?? new Set();
  returned.set(services, taken);

  async function nextRun(): Promise<Run | undefined> {
    const runs = await matchingRuns(db, filter);
    const next = runs.find((run) => filter.id !== undefined || !taken.has(attemptKey(run)));
    return next && runById(db, next.id);
  }

  async function lateness(run: Run | undefined): Promise<string> {
    if (!run)
      return `No run matched ${JSON.stringify(filter)} within ${timeout_ms} ms. ${await describeAll(db, taken)}`;
    const reasons = await whyRunIsOpen(db, run, timestamp(services.clock.now()));
    const headline = `Run ${run.id} (${run.name}) is still ${run.status} after ${timeout_ms} ms.`;
    return [headline, ...reasons, ...runnerFailures()].join("\n");
  }

  const deadline = new Deadline(timeout_ms);
  try {
    for (;;) {
      await Promise.race([source.runJobs(), deadline.reached]);
      // Or a wait that one test left behind would take the next test's run.
      if (source.services !== services) throw new Error("The server was reset while waiting for a run.");
      const run = await nextRun();
      // Another wait may have taken it meanwhile.
      if (run?.status === "completed" && taken.has(attemptKey(run)) && filter.id === undefined) continue;
      if (run?.status === "completed") taken.add(attemptKey(run));
      if (run?.status === status) return await present(services, run);
      if (run?.status === "completed") {
        const ending = [
          `Run ${run.id} (${run.name}) is not ${status}: it ended as ${run.conclusion}.`,
          run.failure_reason,
        ];
        throw new Error(ending.filter(Boolean).join(" "));
      }
      if (deadline.hasPassed) throw new Error(await lateness(run));
      await sleep(pollMilliseconds);
    }
  } finally {
    deadline.cancel();
  }
}
