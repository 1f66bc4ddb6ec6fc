// Most texts take a millisecond, and are rendered on the spot. One that is long, or turns out slow, goes to a worker
// thread. So a busy machine changes where a text is rendered, and not what comes out.
import { yieldIfDue } from "../../platform/pacing.ts";
import { nextTurn } from "../../platform/timers.ts";
import { type Kind, lengthOf, prepare, type Tasks, tooSlow, within } from "./tasks.ts";
import { runInWorker, wasSlow } from "./worker-client.ts";

const maxLengthOnTheSpot = 32 * 1024;
const maxMillisecondsOnTheSpot = 60;
const sliceMilliseconds = 10;
// Once a request's texts have taken this long, or grown this large, the rest stay plain.
const maxMillisecondsOfRequest = 10_000;
const maxLengthOfRequest = 16 * 1024 * 1024;

/** The same object throughout a request, whose texts then take turns with those of others and share one limit. */
export interface Requester {
  readonly callerKey: string;
}

const requests = new WeakMap<Requester, { last: Promise<unknown>; spent: number; length: number }>();
let spentInTurn = 0;

async function onTheSpot<Output>(attempt: () => Output): Promise<Output | undefined | typeof tooSlow> {
  while (spentInTurn >= sliceMilliseconds) await nextTurn();
  if (spentInTurn === 0)
    void nextTurn().then(() => {
      spentInTurn = 0;
    });
  const start = performance.now();
  try {
    return within(maxMillisecondsOnTheSpot, attempt);
  } finally {
    spentInTurn += performance.now() - start;
  }
}

/** Gives nothing for an input that is beyond the limits. */
export function runTask<Of extends Kind>(
  kind: Of,
  input: Tasks[Of]["input"],
  length: number,
  request: Requester,
): Promise<Tasks[Of]["output"] | undefined> {
  const state = requests.get(request) ?? { last: Promise.resolve(), spent: 0, length: 0 };
  requests.set(request, state);
  const output = state.last.then(async () => {
    await yieldIfDue();
    if (state.spent > maxMillisecondsOfRequest || state.length > maxLengthOfRequest) return undefined;
    const [best] = length > maxLengthOnTheSpot || wasSlow(kind, input) ? [] : await prepare[kind](input);
    const start = performance.now();
    const quick = best ? await onTheSpot(best) : tooSlow;
    const result = quick === tooSlow ? await runInWorker(kind, input, request.callerKey) : quick;
    state.spent += performance.now() - start;
    state.length += lengthOf(result);
    return result;
  });
  state.last = output.catch(() => {});
  return output;
}
