import { expect, test } from "vitest";
import { tipOf } from "../../../test-support/merges.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { sarifResult, sarifUpload } from "../../../test-support/sarif.ts";
import { startWorld } from "../../../test-support/world.ts";

test("a large file is read in a thread, and keeps its most severe results", async () => {
  const [world, api] = [await startWorld(), `${widgets}/code-scanning`];
  const results = Array.from({ length: 6000 }, (_, at) => sarifResult(`rule-${at % 7}`, `src/${at % 900}.ts`, at + 1));
  results.push(sarifResult("grave", "src/spin.ts", 1, { level: "error" }));
  const body = sarifUpload(await tipOf(world, widgets), { results });
  for (const _ of [1, 2]) {
    await world.must(`POST ${api}/sarifs`, { body });
    await world.runJobs();
  }
  const [latest] = await world.must(`GET ${api}/analyses`);
  expect(latest).toMatchObject({ results_count: 5000, warning: expect.stringContaining("of 6001") });
  expect(await world.must(`GET ${api}/alerts?severity=error`)).toMatchObject([{ rule: { id: "grave" } }]);
  expect(await world.must(`GET ${api}/alerts?per_page=1`)).toMatchObject([{ number: 5000, state: "open" }]);
  const { confirm_delete_url } = await world.must(`DELETE ${latest.url}`);
  await world.must(`DELETE ${confirm_delete_url}`);
  expect(await world.must(`GET ${api}/alerts`)).toEqual([]);
});
