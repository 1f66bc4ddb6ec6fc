import {
  type AuthoredCommit,
  authoredCommits,
  changedLines,
  type LineCounts,
} from "../../../git/engine/history-stats.ts";
import { GitRefused } from "../../../git/program/run.ts";
import type { Workspace } from "../../../git/program/workspace.ts";
import { nameKey } from "../../../kernel/db.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";

/** One address's work on one day, which is counted from 1970 in UTC. */
export type Day = [day: number, commits: number, emptyCommits: number, additions: number, deletions: number];

/** What a commit's history alone decides. The clock and the owners of the addresses come in when it is read. */
export interface Summary {
  /** The address is in lower case, and empty for those beyond the limit. */
  authors: [address: string, days: Day[]][];
  /** The commits of each hour of the week, from Sunday on, in their authors' time zones. */
  hours: number[];
  /** Set if all counts of lines are 0, to say why. */
  withoutLines?: string;
}

/** Says why git could not read the history. */
export interface Unreadable {
  failure: string;
}

const limits = { commits: 200_000, commitsWithLines: 10_000, addresses: 10_000 };

export const secondsPerDay = 86_400;
/** 1970 began on a Thursday. */
export const firstWeekday = 4;
const hoursPerWeek = 7 * 24;

async function tally(commits: AuthoredCommit[], lines: Map<string, LineCounts>): Promise<Summary> {
  const hours: number[] = Array(hoursPerWeek).fill(0);
  const authors = new Map<string, Map<number, Day>>();
  for (const { sha, email, time, offset, isMerge, isEmpty } of commits) {
    if (isMerge) continue;
    await yieldIfDue();
    const hour =
      (((Math.floor((time + offset) / 3600) + firstWeekday * 24) % hoursPerWeek) + hoursPerWeek) % hoursPerWeek;
    hours[hour] = (hours[hour] ?? 0) + 1;

    const address = authors.size < limits.addresses || authors.has(nameKey(email)) ? nameKey(email) : "";
    const days = authors.get(address) ?? new Map<number, Day>();
    const day = Math.floor(time / secondsPerDay);
    const [, all, empty, added, deleted] = days.get(day) ?? [day, 0, 0, 0, 0];
    const { additions = 0, deletions = 0 } = lines.get(sha) ?? {};
    days.set(day, [day, all + 1, empty + Number(isEmpty), added + additions, deleted + deletions]);
    authors.set(address, days);
  }
  return { authors: [...authors].map(([address, days]) => [address, [...days.values()]]), hours };
}

/** Git would run into the same limit again, so the refusal is kept as the result. */
const unlessRefused = <Result>({ signal }: Workspace, work: Promise<Result>): Promise<Result | Unreadable> =>
  work.catch((error) => {
    if (error instanceof GitRefused && !signal.aborted) return { failure: error.message };
    throw error;
  });

export async function summarize(workspace: Workspace, tip: string): Promise<Summary | Unreadable> {
  const commits = await unlessRefused(workspace, authoredCommits(workspace, tip, limits.commits));
  if ("failure" in commits) return commits;
  const lines =
    commits.length < limits.commitsWithLines
      ? await unlessRefused(workspace, changedLines(workspace, tip))
      : { failure: `The repository must have fewer than ${limits.commitsWithLines} commits.` };
  return "failure" in lines
    ? { ...(await tally(commits, new Map())), withoutLines: lines.failure }
    : tally(commits, lines);
}
