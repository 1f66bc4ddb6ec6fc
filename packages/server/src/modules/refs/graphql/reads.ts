import { readAcross } from "../../../git/across-repos.ts";
import { readObjectStart } from "../../../git/objects.ts";
import { found, Refusal } from "../../../kernel/errors.ts";
import { type GraphqlContext, loader, repoKeyLoader } from "../../../kernel/graphql/index.ts";
import { KeyedLock } from "../../../platform/locks.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { ObjectSource } from "./sources.ts";

/** Larger objects are read one at a time, so that a page of them is never in memory at once. */
const smallObjectBytes = 32 * 1024;

/** Keeps what `digest` makes of each object, or of its first `length` bytes. */
export function objectLoader<Value>(
  digest: (content: Buffer) => Value,
  length?: number,
): (context: GraphqlContext, source: ObjectSource) => Promise<Value> {
  const load = repoKeyLoader(async ({ db }, keys) => {
    const small = new Map((await readAcross(db, keys, smallObjectBytes)).map((row) => [row.key, row.content]));
    const rows = [];
    for (const { repoId, key } of keys) {
      await yieldIfDue();
      rows.push({
        repoId,
        key,
        value: digest(small.get(key) ?? (await readObjectStart(db, repoId, key, length)).part),
      });
    }
    return rows;
  });
  return async (context, { repo, sha }) => found((await load(context, repo, sha))[0]).value;
}

const maxSlowReads = 500;
const slowReadCounts = new WeakMap<AbortSignal, number>();

const callers = new KeyedLock();

/** As with `heavy` in REST, each caller's slow work runs one piece after another. */
export const inTurn = <Value>({ callerKey }: GraphqlContext, work: () => Promise<Value>): Promise<Value> =>
  callers.run(callerKey, work);

const runAlone = loader(async (context, tasks: (() => Promise<unknown>)[]) => {
  const results = [];
  // The loader hands an error to the one who asked.
  for (const task of tasks) {
    if (context.signal.aborted) results.push(new Refusal(422, "The client has left."));
    else results.push(await inTurn(context, task).catch((error: Error) => error));
  }
  return results;
});

function countSlowRead({ signal }: GraphqlContext): void {
  const count = (slowReadCounts.get(signal) ?? 0) + 1;
  slowReadCounts.set(signal, count);
  if (count > maxSlowReads)
    throw new Refusal(422, `One query can read at most ${maxSlowReads} histories, diffs and large objects.`);
}

/** For a walk or a diff. A request does one at a time, and only so many. `read` must use no loader. */
export function slowRead<Value>(context: GraphqlContext, read: () => Promise<Value>): Promise<Value> {
  countSlowRead(context);
  return runAlone(context, read) as Promise<Value>;
}

const smallOnes = repoKeyLoader(({ db }, keys) => readAcross(db, keys, smallObjectBytes));

/** As `objectLoader`, for values that are as large as their objects. Only the small ones are kept. */
export async function loadContent(
  context: GraphqlContext,
  { repo, sha }: { repo: { id: number }; sha: string },
  length?: number,
): Promise<Buffer> {
  const [small] = await smallOnes(context, repo, sha);
  if (small) return small.content;
  countSlowRead(context);
  return (await readObjectStart(context.db, repo.id, sha, length)).part;
}
