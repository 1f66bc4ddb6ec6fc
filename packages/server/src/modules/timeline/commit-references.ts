import { parseCommit } from "../../git/format.ts";
import { lineDownTo } from "../../git/history.ts";
import { KnownHistory } from "../../git/known-history.ts";
import { readSmallObjects, typeOfObject } from "../../git/objects.ts";
import { branchRef, defaultTip } from "../../git/refs.ts";
import { batches, type Db } from "../../kernel/db.ts";
import type { Event } from "../../kernel/events.ts";
import type { JobHandler } from "../../kernel/job-runner.ts";
import { enqueueJob } from "../../kernel/jobs.ts";
import type { Services } from "../../kernel/services.ts";
import { inSlices, paced } from "../../kernel/work-budget.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { fullVisibility } from "../access/index.ts";
import { findAccount } from "../accounts/index.ts";
import { findRepoById } from "../repos/index.ts";
import { addItems, type NewItem } from "./items.ts";
import { hostOf, keyOf, maxReferences, type Reference, referencesIn, targetsOf } from "./references.ts";

// Adds `referenced` to the issues that the messages of pushed commits name.

interface Push {
  repoId: number;
  tip: string;
  /** The branch's earlier tip and the default branch's, whose commits are not new. */
  known: string[];
  pusherId: number;
  host: string | undefined;
  at: string;
}

declare module "../../kernel/jobs.ts" {
  interface JobPayloads {
    "reference-commits": Push;
  }
}

const limits = { commits: 1000, commitBytes: 65_536 };

type Naming = Reference & { sha: string };

const namedBy = (sha: string, { message }: { message: string }, { host }: Push): Naming[] =>
  referencesIn(message, host).map((one) => ({ ...one, sha }));

/** A push of many new branches is a job for each, and all ask about the default branch's history, which is read once. */
const lastHistories = new WeakMap<Services, { key: string; history: WeakRef<KnownHistory> }>();

/** Newest first. */
async function newCommits(services: Services, db: Db, { repoId, tip, known }: Push): Promise<string[]> {
  const line = known[0] && (await lineDownTo(db, repoId, tip, known[0]));
  if (line) return line.map(({ sha }) => sha);
  const [key, last] = [`${repoId} ${known}`, lastHistories.get(services)];
  const history = (last?.key === key && last.history.deref()) || new KnownHistory(db, repoId, known);
  // A walk that fails leaves it unusable.
  lastHistories.delete(services);
  const shas: string[] = [];
  for await (const { sha } of history.walkBeyond(tip)) if (shas.push(sha) === limits.commits) break;
  lastHistories.set(services, { key, history: new WeakRef(history) });
  return shas;
}

/** Oldest first. Beyond the limits, the newest commits count. */
async function namingsIn(db: Db, push: Push, commits: string[]): Promise<Naming[]> {
  const namings: Naming[] = [];
  for (const shas of batches(commits, 50)) {
    const contents = await readSmallObjects(db, push.repoId, shas, limits.commitBytes);
    for (const sha of shas) {
      const content = contents.get(sha);
      if (content) namings.push(...namedBy(sha, parseCommit(content), push));
    }
    if (namings.length >= maxReferences) break;
  }
  return namings.slice(0, maxReferences).reverse();
}

async function addReferences(db: Db, { repoId, pusherId, at }: Push, namings: Naming[]): Promise<void> {
  const targets = await targetsOf(db, { ...fullVisibility, userId: pusherId }, repoId, namings);
  const items = namings.flatMap((naming): NewItem[] => {
    const target = targets.get(keyOf(naming));
    if (!target) return [];
    const commit = { commit_sha: naming.sha, source_repo_id: target.repo_id === repoId ? null : repoId };
    return [{ event: "referenced", ...target, ...commit, actor_id: pusherId, created_at: at }];
  });
  await addItems(db, items);
}

/** The transaction reads only the tip. If more is new than that, a job walks the history. */
export async function followPush(tx: WriteContext, event: Event<"ref.pushed">): Promise<void> {
  const [{ db, now }, { repo, name, before, after, pusher, silent }] = [tx, event];
  if (!after || silent || !name.startsWith(branchRef(""))) return;
  const base = name === branchRef(repo.default_branch) ? undefined : await defaultTip(db, repo.id);
  const known = [before, base].filter((sha) => typeof sha === "string");
  if (known.includes(after)) return;
  const push = { repoId: repo.id, tip: after, known, pusherId: pusher.id, host: hostOf(tx), at: now };
  const content = (await readSmallObjects(db, repo.id, [after], limits.commitBytes)).get(after);
  const tip = content && parseCommit(content);
  if (tip?.parents.every((sha) => known.includes(sha))) await addReferences(db, push, namedBy(after, tip, push));
  else await enqueueJob(db, "reference-commits", push, now);
}

export const runCommitReferences: JobHandler<"reference-commits"> = async (push, services, closing) => {
  const { store, write } = services;
  for (const sha of [push.tip, ...push.known]) if (!(await typeOfObject(store.read, push.repoId, sha))) return;
  const reader = paced(store.read, inSlices(closing));
  const namings = await namingsIn(reader, push, await newCommits(services, reader, push));
  if (namings.length === 0) return;
  await write(async ({ db }) => {
    if ((await findAccount(db, push.pusherId)) && (await findRepoById(db, fullVisibility, push.repoId)))
      await addReferences(db, push, namings);
  });
};
