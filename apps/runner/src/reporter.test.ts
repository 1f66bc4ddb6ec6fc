import { createClient } from "@forgeline/client";
import { expect, test } from "vitest";
import { Reporter } from "./reporter.ts";
import { sampleJob } from "./test-support.ts";

/** The server gives these answers first, where 0 is none at all, and then takes everything. */
function reporterFor(...statuses: number[]) {
  const taken: string[] = [];
  const sequences: string[] = [];
  async function fetch(request: Request): Promise<Response> {
    sequences.push(...new URL(request.url).searchParams.getAll("sequence"));
    const status = statuses.shift() ?? 204;
    if (status === 0) throw new TypeError("fetch failed");
    if (status !== 204) return Response.json({ message: "Refused." }, { status });
    taken.push(await request.text());
    return new Response(null, { status });
  }
  const client = createClient({ baseUrl: "http://forge.example", fetch, retry: false });
  return { reporter: new Reporter(client, sampleJob()), taken, sequences };
}

test("reports wait for a server that is away, and keep their order", async () => {
  const { reporter, taken, sequences } = reporterFor(0, 204, 503);
  reporter.step(1, { status: "in_progress" });
  reporter.log(1, "one\0\n");
  reporter.log(1, "two\n");
  expect(await reporter.finish({ conclusion: "success" })).toBeUndefined();
  expect(taken).toEqual(['{"status":"in_progress"}', "one\ntwo\n", '{"conclusion":"success"}']);
  expect(sequences).toEqual(["1", "1"]);
});

test("after a refused mask nothing more is logged, and a job that the server has ended is given up", async () => {
  const { reporter, taken } = reporterFor(422);
  reporter.log(1, "::add-mask::sesame\n");
  reporter.log(2, "sesame\n");
  await reporter.finish({ conclusion: "success" });
  expect(taken).toEqual(["::warning::The log ends here. Refused.\n", '{"conclusion":"success"}']);

  const ended = reporterFor(409);
  ended.reporter.log(1, "late\n");
  expect(await ended.reporter.finish({ conclusion: "success" })).toBe("409: Refused.");
  expect(ended.taken).toEqual([]);
});
