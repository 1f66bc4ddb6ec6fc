// Compares a reset with a fresh start, in memory with 1,000 repositories.
import { startTestServer } from "../../packages/server/src/index.ts";

const repositories = Array.from({ length: 1000 }, (_, index) => ({ full_name: `ada/repo-${index}` }));
const seed = { users: [{ login: "ada" }], repositories, tokens: [{ token: "ada", user: "ada", scopes: ["repo"] }] };
const write = { method: "POST", headers: { Authorization: "token ada" }, body: '{"name":"one-more"}' };
const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

const starts: number[] = [];
const resets: number[] = [];
for (let round = 0; round < 9; round++) {
  let since = performance.now();
  const forge = await startTestServer({ seed });
  starts.push(performance.now() - since);
  await forge.fetch("/user/repos", write);
  since = performance.now();
  await forge.reset();
  resets.push(performance.now() - since);
  await forge.close();
}
console.log(`start ${median(starts).toFixed(0)} ms, reset ${median(resets).toFixed(1)} ms`);
