import { once } from "node:events";
import { createServer } from "node:http";
import { requireProgram, scratchFolder } from "@forgeline/server/test-support";
import { expect, onTestFinished, test } from "vitest";
import { createDataset } from "./dataset.ts";
import { runLoad } from "./load.ts";
import { planOf } from "./workloads.ts";

const plan = planOf("spread-repository", createDataset(250), 1, 100);
const right = (name) => [200, JSON.stringify({ name })];

/** A second of load on a server whose tenth answer comes from `odd`. */
async function loadOn(odd) {
  let count = 0;
  const server = createServer((request, response) => {
    const [status, body] = (++count === 10 ? odd : right)(request.url.split("/").at(-1));
    response.writeHead(status, { "Content-Length": body.length }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const urls = [`http://127.0.0.1:${server.address().port}`];
  return runLoad({ urls, pids: [process.pid], plan, connections: 2, seconds: 1, folder: scratchFolder() });
}

test("right answers give figures", async (context) => {
  requireProgram(context, "wrk");

  expect(Object.values(await loadOn(right)).map((figure) => figure > 0)).toEqual([true, true, true, true]);
});

test.for([
  ["a refusal", (name) => [403, JSON.stringify({ name })]],
  ["another record", () => right("repo-99999")],
  ["half a body", (name) => [200, `{"name":"${name}","si`]],
])("%s among them fails the run", async ([, odd], context) => {
  requireProgram(context, "wrk");

  await expect(loadOn(odd)).rejects.toThrow(/^1 of \d+ requests failed or got a wrong answer/);
});
