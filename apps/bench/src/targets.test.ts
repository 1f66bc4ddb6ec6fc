import { expect, test } from "vitest";
import { summarize } from "./results.ts";
import { judge } from "./targets.ts";

const result = (server, size, costs) => ({
  server,
  size,
  startMilliseconds: summarize([100]),
  mebibytes: summarize([50]),
  workloads: Object.fromEntries(
    Object.entries(costs).map(([name, cost]) => [name, { cpuMicroseconds: summarize([cost]) }]),
  ),
});

const verdicts = judge({
  resets: [],
  servers: [
    result("forgeline", 1000, { edit: 100, mixed: 100 }),
    result("forgeline", 10_000, { edit: 110, mixed: 125 }),
    result("emulate", 1000, { edit: 200, mixed: 200 }),
    result("emulate", 10_000, { edit: 220, mixed: 200 }),
    result("prism", 1000, { edit: 300, mixed: 900 }),
  ],
});

test.each([
  ["Edit a repository", { ratios: { 1000: 2, 10000: 2 }, met: true }],
  ["90% reads", { ratios: { 1000: 2, 10000: 1.6 }, met: false }],
  ["Against Prism", { ratios: { 1000: 3 }, met: true }],
  ["CPU per request, over", { ratios: { 10000: 1.25 }, met: false }],
  ["Memory", { ratios: { 1000: 1 }, met: false }],
  ["Against Gitea", { ratios: {}, met: undefined }],
])("a target is held to its worst workload and size: %s", (start, expected) => {
  const { ratios, met } = verdicts.find(({ measure }) => measure.startsWith(start));

  expect({ ratios, met }).toEqual(expected);
});

test("a summary gives the median and the range", () => {
  expect([summarize([9, 1, 2]), summarize([4, 1, 2, 9]).median]).toEqual([{ median: 2, min: 1, max: 9 }, 3]);
});
