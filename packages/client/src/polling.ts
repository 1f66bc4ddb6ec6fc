import type { CallOptions, UntypedCall } from "./call.ts";
import { successOf } from "./errors.ts";
import { sleep } from "./sleep.ts";
import { numberIn } from "./transport.ts";
import type { PollOptions, Success } from "./types.ts";

const unstatedIntervalSeconds = 60;

export async function* poll(
  get: UntypedCall,
  path: string,
  { intervalSeconds, ...options }: CallOptions & PollOptions = {},
): AsyncGenerator<Success<unknown>, void> {
  let previous: string | undefined;
  let asked: number | undefined;
  for (;;) {
    const answer = successOf(await get(path, options));
    const current = JSON.stringify([answer.data]);
    if (current !== previous) yield answer;
    previous = current;
    asked = numberIn(answer.response.headers, "x-poll-interval") ?? asked;
    await sleep(Math.max(1, asked ?? 0, intervalSeconds ?? asked ?? unstatedIntervalSeconds), options.signal);
  }
}
