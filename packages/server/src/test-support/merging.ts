import { widgets } from "./ref-rules.ts";
import type { Result, World } from "./world.ts";

/** Merges a pull request of acme/widgets. "ok", or the status and message of the refusal. */
export async function tryMerge(world: World, number: number, body: object = {}, token = "bo"): Promise<string> {
  const answer = await world.request(`PUT ${widgets}/pulls/${number}/merge`, { token, body });
  return answer.status === 200 ? "ok" : `${answer.status} ${answer.body.message}`;
}

/** The pull request once the jobs have run. */
export async function settled(world: World, number: number, token = "bo"): Promise<Result["body"]> {
  await world.runJobs();
  return world.must(`GET ${widgets}/pulls/${number}`, { token });
}
