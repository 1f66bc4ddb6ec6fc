import { LRUCache } from "lru-cache";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { WorkerThread } from "../../platform/worker-thread.ts";
import { type Kind, lengthOf, type Tasks } from "./tasks.ts";

/** So that a slow text is paid for once. A failure is forgotten in time, as a busy machine may have caused it. */
const results = new LRUCache<string, { output: Tasks[Kind]["output"] | undefined }>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: ({ output }) => lengthOf(output) + 1000,
  ttl: 10 * 60_000,
});

const keyOf = (kind: Kind, input: object): string => sha256(kind + JSON.stringify(input));

export const wasSlow = (kind: Kind, input: object): boolean => results.size > 0 && results.has(keyOf(kind, input));

const thread = new WorkerThread("markup");

export async function runInWorker<Of extends Kind>(
  kind: Of,
  input: Tasks[Of]["input"],
  callerKey: string,
): Promise<Tasks[Of]["output"] | undefined> {
  const key = keyOf(kind, input);
  const result =
    results.get(key) ??
    (await thread.inTurn(callerKey, async (run) => {
      // An earlier turn may have had the same input.
      const own = results.get(key) ?? { output: await run({ kind, input }) };
      results.set(key, own);
      return own;
    }));
  return result?.output as Tasks[Of]["output"] | undefined;
}
