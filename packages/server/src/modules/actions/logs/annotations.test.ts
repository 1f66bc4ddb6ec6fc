import { expect, test } from "vitest";
import { claimNewJob } from "../../../test-support/workflows.ts";
import { startWorld } from "../../../test-support/world.ts";

async function setUp() {
  const world = await startWorld();
  const { job } = await claimNewJob(world, "build: { runs-on: self-hosted, steps: [{ run: make }] }");
  const list = (query = "") => world.must(`GET /repos/acme/widgets/check-runs/${job.id}/annotations${query}`);
  const count = async () => (await world.must(`GET /repos/acme/widgets/check-runs/${job.id}`)).output.annotations_count;
  return { world, job, list, count };
}

test("the log's commands become annotations, masked and unescaped", async () => {
  const { job, list, count } = await setUp();
  expect(await list()).toEqual([]);
  await job.log(
    "::add-mask::tangerine\n::error file=src/a b.ts,line=3,endLine=4,col=2,title=a%2C b=c::no%0Atangerine\r\n",
  );
  await job.finish({ log: "echo ::error::quoted\n::warning line=1e99::100%\n::notice::a::b" });
  expect(await list()).toMatchObject([
    {
      annotation_level: "failure",
      path: "src/a b.ts",
      start_line: 3,
      end_line: 4,
      start_column: 2,
      title: "a, b=c",
      message: "no\n***",
      blob_href: expect.stringMatching(/\/blob\/[0-9a-f]{40}\/src\/a%20b\.ts$/),
    },
    { annotation_level: "warning", path: expect.stringContaining("/workflows/"), start_line: 1, message: "100%" },
    { annotation_level: "notice", message: "a::b" },
  ]);
  expect(await count()).toBe(3);
});

test("there are at most 50, in pages, and they go with the log", async () => {
  const { world, job, list, count } = await setUp();
  await job.finish({ log: Array.from({ length: 60 }, (_, index) => `::notice::${index}\n`).join("") });
  expect(await list("?per_page=49&page=2")).toMatchObject([{ message: "49" }]);
  const token = await world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { checks: "write" } });
  const annotations = [{ path: "a", start_line: 1, end_line: 1, annotation_level: "notice", message: "Sent" }];
  await world.must(`PATCH /repos/acme/widgets/check-runs/${job.id}`, {
    token,
    body: { output: { summary: "", annotations } },
  });
  expect([await count(), await list("?per_page=49&page=2")]).toMatchObject([
    51,
    [{ message: "49" }, { message: "Sent" }],
  ]);
  await world.must(`DELETE /repos/acme/widgets/actions/runs/${job.run_id}/logs`);
  expect([await count(), await list()]).toMatchObject([1, [{ message: "Sent" }]]);
});

test("another repository's job is not found", async () => {
  const { world, job } = await setUp();
  const { status } = await world.request(`GET /repos/acme/vault/check-runs/${job.id}/annotations`, { token: "ada" });
  expect(status).toBe(404);
});
