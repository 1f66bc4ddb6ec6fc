import { lineDownTo, readCommit } from "../../../git/history.ts";
import { KnownHistory } from "../../../git/known-history.ts";
import { typeOfObject } from "../../../git/objects.ts";
import { defaultTip } from "../../../git/refs.ts";
import { batches, type Db } from "../../../kernel/db.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import { inSlices, OverBudget, paced } from "../../../kernel/work-budget.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { accountsByAddress } from "../../accounts/index.ts";
import { recordContributors } from "../../repos/index.ts";

// For `author_association`: notes the authors of the commits that the default branch gains.

interface Range {
  repoId: number;
  /** A commit whose history has been read already. */
  known?: string | null | undefined;
}

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    "record-contributors": Range;
  }
}

/** Other writes wait for these. */
const readsInPush = 40;

async function addressesIn(db: Db, { repoId, known }: Range, tip: string): Promise<string[]> {
  const line = known && (await lineDownTo(db, repoId, tip, known, 1));
  const addresses = new Set<string>();
  for await (const { sha } of line || new KnownHistory(db, repoId, known ? [known] : []).walkBeyond(tip))
    addresses.add((await readCommit(db, repoId, sha)).author.email);
  return [...addresses];
}

async function recordOwners(db: Db, repoId: number, addresses: string[]): Promise<void> {
  const authorIds = [...(await accountsByAddress(db, addresses)).values()].map(({ id }) => id);
  await recordContributors(db, repoId, authorIds);
}

/** A long history is left to a job. */
export async function recordAuthors({ db, now }: WriteContext, range: Range, tip: string): Promise<void> {
  let reads = 0;
  const reader = paced(db, async () => {
    if (++reads > readsInPush) throw new OverBudget();
  });
  try {
    await recordOwners(db, range.repoId, await addressesIn(reader, range, tip));
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    await enqueueJob(db, "record-contributors", range, now);
  }
}

export const runContributors: JobHandler<"record-contributors"> = async ({ repoId, known }, { store }, closing) => {
  const tip = await defaultTip(store.read, repoId);
  if (!tip) return;
  // A force-push may have let it be pruned.
  const range = { repoId, known: known && (await typeOfObject(store.read, repoId, known)) ? known : null };
  for (const addresses of batches(await addressesIn(paced(store.read, inSlices(closing)), range, tip))) {
    await store.write(async (db) => {
      if (await defaultTip(db, repoId)) await recordOwners(db, repoId, addresses);
    });
  }
};
