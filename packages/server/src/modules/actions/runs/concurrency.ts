import { batches } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import { prefixOf } from "../calls/keys.ts";
import type { Concurrency } from "../workflow-files/model.ts";
import { cancelCallById, cancelPendingRun, markJobsCancelled, requestCancel } from "./cancel-requests.ts";
import { runById } from "./queries.ts";
import type { RunContext } from "./run-context.ts";
import type { Status } from "./tables.ts";
import { concurrencyKeyOf } from "./trust.ts";

// A group belongs to a repository, and its members are runs, calls and jobs. One is active, and the others are pending.

const maxPending = 100;
const open: Status[] = ["pending", "waiting", "queued", "in_progress"];

interface Member {
  key: string | null;
  run_id: number;
  /** A run has none of these. */
  job_id?: number;
  call_id?: number;
  job_key?: string;
  /** What the keys of the jobs inside a call start with. */
  prefix?: string;
  status: Status;
  since: string;
  cancel_requested: number;
}

/** A call can be in two groups, and waits only in the one that it entered last. */
async function callsIn({ tx: { db }, repo }: RunContext, keys: string[]): Promise<Member[]> {
  const calls = await db
    .selectFrom("run_calls")
    .select(["id as call_id", "run_id", "job_key", "leg", "status", "created_at as since", "cancel_requested"])
    .select(["concurrency_key as last", "outer_concurrency_key as outer"])
    .where("repo_id", "=", repo.id)
    .where("status", "in", ["pending", "in_progress"])
    .where((eb) => eb("concurrency_key", "in", keys).or("outer_concurrency_key", "in", keys))
    .orderBy("id")
    .execute();
  return calls
    .flatMap(({ last, outer, ...call }): Member[] => [
      { ...call, prefix: prefixOf(call), key: last },
      { ...call, prefix: prefixOf(call), key: outer, status: "in_progress" },
    ])
    .filter(({ key }) => key !== null && keys.includes(key));
}

/** Active members first, then the pending ones, oldest first. */
async function membersOf(context: RunContext, keys: string[]): Promise<Member[]> {
  const {
    tx: { db },
    repo,
  } = context;
  const runs = await db
    .selectFrom("workflow_runs")
    .select(["concurrency_key as key", "id as run_id", "status", "run_started_at as since", "cancel_requested"])
    .where("repo_id", "=", repo.id)
    .where("concurrency_key", "in", keys)
    .where("status", "in", open)
    .orderBy("id")
    .execute();
  const jobs = await db
    .selectFrom("run_jobs")
    .select(["concurrency_key as key", "run_id", "id as job_id", "job_key", "status", "created_at as since"])
    .select("cancel_requested")
    .where("repo_id", "=", repo.id)
    .where("concurrency_key", "in", keys)
    .where("status", "in", open)
    .orderBy("id")
    .execute();
  const members = [...runs, ...jobs, ...(await callsIn(context, keys))];
  spend(db, 250 + 3 * members.length);
  const rank = ({ status, since }: Member): string => (status === "pending" ? since : "");
  return members.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

/** The key of the job or the calling job that asks, or null for the run itself. */
type Entrant = string | null;

/** What is inside a run or a call that holds a group itself takes turns only with the rest that is inside. */
async function competitorsOf(context: RunContext, key: string, entrant: Entrant): Promise<Member[]> {
  const members = await membersOf(context, [key]);
  // The innermost first.
  const holders = members
    .filter(({ job_id }) => !job_id)
    .sort((a, b) => (b.prefix?.length ?? 0) - (a.prefix?.length ?? 0));
  const holderAround = (runId: number, jobKey: Entrant | undefined): Member | undefined =>
    jobKey ? holders.find(({ run_id, prefix = "" }) => run_id === runId && jobKey.startsWith(prefix)) : undefined;
  const own = holderAround(context.run.id, entrant);
  return members.filter(({ run_id, job_key }) => holderAround(run_id, job_key) === own);
}

/** The active member or, without one, the next pending one. */
export const firstInGroup = async (context: RunContext, key: string, entrant: Entrant): Promise<Member | undefined> =>
  (await competitorsOf(context, key, entrant))[0];

/** Cancels the members that a new one supersedes. Returns the new one's status, or why it must be cancelled. */
export async function enterGroup(
  context: RunContext,
  { group, cancelInProgress, queue }: Concurrency,
  entrant: Entrant,
): Promise<"queued" | "pending" | { refusal: string }> {
  const { repo, worklist } = context;
  const { db } = context.tx;
  const competitors = await competitorsOf(context, concurrencyKeyOf(context.run, group), entrant);
  const staying = competitors.filter(({ cancel_requested }) => !cancel_requested);
  const pending = staying.filter(({ status }) => status === "pending");
  if (queue === "max" && pending.length >= maxPending) {
    return { refusal: `The concurrency group "${group}" already has ${maxPending} pending runs or jobs.` };
  }
  const superseded = cancelInProgress ? staying : queue === "max" ? [] : pending;
  const reason = `A newer ${entrant === null ? "run" : "job"} in the concurrency group "${group}" took its place.`;
  await markJobsCancelled(
    db,
    superseded.flatMap(({ job_id }) => job_id ?? []),
    reason,
  );
  for (const { run_id, job_key, call_id, status } of superseded) {
    if (call_id) await cancelCallById(db, repo, await runById(db, run_id), call_id, reason);
    else if (!job_key && status === "pending") await cancelPendingRun(db, run_id, reason);
    else if (!job_key) await requestCancel(db, repo, await runById(db, run_id), reason);
    worklist.add(run_id);
  }
  return competitors.length === 0 ? "queued" : "pending";
}

/** Puts on the worklist the runs whose turn, or whose job's turn, has come in these groups. */
export async function wakeGroups(context: RunContext, keys: (string | null)[]): Promise<void> {
  for (const batch of batches([...new Set(keys.filter((key) => key !== null))])) {
    const firsts = new Map((await membersOf(context, batch)).reverse().map((member) => [member.key, member]));
    for (const { status, run_id } of firsts.values()) if (status === "pending") context.worklist.add(run_id);
  }
}
