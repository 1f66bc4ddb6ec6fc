import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actionsUsedBy, parseWorkflow } from "./parse.ts";

const jobs = "jobs:\n  build:\n    runs-on: linux\n    steps:\n      - run: make\n";
const ci = `name: Café\non: push\n${jobs}`;
const parse = (content) => parseWorkflow("ci.yml", content);

describe("a workflow file", () => {
  test.each([
    ["on: push", ["push"]],
    ["on: [push, workflow_dispatch]", ["push", "workflow_dispatch"]],
    ["'on':\n  push:\n  schedule: [{ cron: '0 0 * * *' }]", ["push", "schedule"]],
    ["on: { pull_request: { branches: main } }", ["pull_request"]],
    ["on: repository_dispatch", ["repository_dispatch"]],
    ["on: [push, repository_dispatch]", ["push", "repository_dispatch"]],
    ["on: { repository_dispatch: { types: deploy } }", ["repository_dispatch"]],
    [
      "on: { workflow_dispatch: { inputs: { dry: { type: boolean, default: 'false' }, n: { default: 1 } } } }",
      ["workflow_dispatch"],
    ],
    ["%YAML 1.1\n---\non: push", ["push"]],
  ])("may say %j", async (on, events) => {
    const workflow = await parse(`${on}\n${jobs}`);

    expect(workflow).toMatchObject({ name: "ci.yml" });
    expect(Object.keys(workflow.on)).toEqual(events);
    expect(workflow.inputs !== null).toBe(events.includes("workflow_dispatch"));
    expect(JSON.parse(JSON.stringify(workflow))).toEqual(workflow);
  });

  test.each([
    ["a byte order mark", `\uFEFF${ci}`],
    ["CRLF", ci.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${ci}`, "utf16le")],
  ])("reads the same with %s", async (_, content) => {
    expect(await parse(content)).toEqual({ ...(await parse(ci)), name: "Café" });
  });

  test.each([
    ["keys that look like other types", "    env: { 3.10: a, true: b }", { env: { "3.10": "a", true: "b" } }],
    ["one expression as env", `    env: \${{ fromJSON(vars.ENV) }}`, { env: `\${{ fromJSON(vars.ENV) }}` }],
    [
      "a long text with many expressions",
      `    name: "${`\${{ 1 }}\\n`.repeat(3000)}"`,
      { name: `\${{ 1 }}\n`.repeat(3000) },
    ],
    [
      "many aliases",
      `    needs: []\n    strategy: { matrix: { a: [&a x${", *a".repeat(250)}] } }`,
      { strategy: { matrix: { a: Array(251).fill("x") } } },
    ],
  ])("may have %s", async (_, line, definition) => {
    expect(await parse(ci + line)).toMatchObject({ jobs: [{ definition }] });
  });

  test("may have steps in the background and in parallel, whose actions count", async () => {
    const steps = "[{ id: db, run: serve, background: true }, { parallel: [{ uses: a/b@v1 }] }, { wait: db }]";
    const workflow = await parse(`on: push\njobs: { a: { runs-on: linux, steps: ${steps} } }`);

    expect(actionsUsedBy(workflow)).toEqual(["a/b@v1"]);
  });

  test("may use anchors, and tells which actions it uses", async () => {
    const workflow = await parse(`on: push
jobs:
  a: &job { runs-on: linux, steps: [{ uses: acme/setup@v1 }, { run: make }, { uses: ./local }] }
  b: *job`);

    expect(workflow.jobs.map(({ key, line }) => [key, line])).toEqual([
      ["a", 3],
      ["b", 4],
    ]);
    expect(actionsUsedBy(workflow)).toEqual(["acme/setup@v1", "./local"]);
  });
});

describe("a broken file", () => {
  const levels = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
  const manyJobs = Array.from({ length: 1001 }, (_, n) => `  j${n}: { runs-on: x, steps: [{ run: y }] }`);

  test.each([
    ["nothing", "", /^ci.yml:1: A workflow is a mapping/],
    ["bad YAML", "on: push\njobs:\n\tbuild: 1", /^ci.yml:3: This is not valid YAML: Tabs/],
    ["no trigger", jobs, /^ci.yml:1: Required property is missing: on/],
    ["an unknown event", `on: shove\n${jobs}`, /^ci.yml:1: .*'shove'/],
    ["an unknown key", `${ci}    colour: red`, /^ci.yml:8: .*'colour'/],
    ["a repeated key", `${ci}name: Again`, /^ci.yml:8: 'name' is already defined/],
    ["an unknown need", `${ci}  test: { needs: biuld, runs-on: x, steps: [{ run: y }] }`, /^ci.yml:8: .*'biuld'/],
    ["a cycle", `${ci}  test: { needs: test, runs-on: x, steps: [{ run: y }] }`, /^ci.yml:8: .*cycle/],
    ["a bad expression", `${ci}    if: secrets.KEY`, /^ci.yml:8: .*'secrets'/],
    ["both forms of a filter", `on:\n  push: { tags: a, tags-ignore: b }\n${jobs}`, /^ci.yml:2: .*not both/],
    ["a bad pattern", `on:\n  push:\n    tags: ["v[9-0]"]\n${jobs}`, /^ci.yml:3: The pattern "v\[9-0\]"/],
    [
      "a bad activity type",
      `on:\n  issues:\n    types:\n      - opened\n      - opend\n${jobs}`,
      /^ci.yml:5: .*'opend'/,
    ],
    ["a bad cron", `on:\n  schedule:\n    - cron: 0 0 * * *\n    - cron: 0 24 * * *\n${jobs}`, /^ci.yml:4: .*cron/],
    ["a fraction in a cron", `on:\n  schedule:\n    - cron: 1.5 * * * *\n${jobs}`, /^ci.yml:3: .*not a valid cron/],
    [
      "a bad time zone",
      `on:\n  schedule:\n    - cron: 0 0 * * *\n    - cron: 0 1 * * *\n      timezone: Mars/Base\n${jobs}`,
      /^ci.yml:5: "Mars\/Base" is not a time zone/,
    ],
    ["an unquoted star", `on:\n  push:\n    paths: [*.md]\n${jobs}`, /^ci.yml:3: .*Quote text/],
    ["an unquoted negation", `on:\n  push:\n    tags:\n      - !v1\n${jobs}`, /^ci.yml:4: .*Quote text/],
    ["a list as a key", `${ci}[1]: x`, /^ci.yml:8: A key must be text/],
    [
      "a bad expression in a script",
      `${ci}      - run: |\n          a\n          \${{ nope }}\n`,
      /^ci.yml:10: .*'nope'/,
    ],
    ["a step's bad condition", `${ci}        if: nope`, /^ci.yml:8: .*'nope'/],
    ["a second document", `${ci}---\n${ci}`, /^ci.yml:8: .*second document/],
    ["a code fence", `\`\`\`yaml\n${ci}`, /^ci.yml:1: .*Markdown code fence/],
    ["a no-break space", ci.replace(": ", ":\u00a0"), /^ci.yml:1: .*no-break/],
    ["stray commas", "x: [,,,,]", /^ci.yml:1: This is not valid YAML: Unexpected ,/],
    ["too many tokens", `x: [${",".repeat(500_000)}]`, /^ci.yml:1: .*more than 200000 YAML tokens/],
    ["too many jobs", `on: push\njobs:\n${manyJobs.join("\n")}`, /^ci.yml:2: .*at most 1000 jobs/],
    ["too many steps", ci + "      - run: x\n".repeat(500), /^ci.yml:4: .*at most 500 steps/],
    [
      "too many expressions",
      `${ci}    name: ${"$".repeat(9000)} ${`\${{ 1 }}`.repeat(900)}`,
      /^ci.yml:8: .*too many expressions/,
    ],
    ["too many bytes", `${ci}#${"x".repeat(512_000)}`, /^ci.yml: The file exceeds 512000 bytes/],
    ["binary data", Buffer.from([0x89, 0x50, 0x4e, 0x47]), /^ci.yml:1: this is not valid UTF-8/],
    ["a NUL", `${ci}\0`, /^ci.yml:8: This is binary data/],
    ["an escaped NUL", `name: "a\\0"\non: push\n${jobs}`, /^ci.yml:1: .*NUL/],
    ["an alias bomb", `k0: &a0 x\n${levels.join("\n")}`, /^ci.yml:\d+: The file expands to more than/],
    ["a value that holds itself", "on: &a [*a]", /^ci.yml:1: .*contain themselves/],
    ["deep nesting", `on: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /^ci.yml:1: .*nested/],
  ])("with %s names the cause", async (_, content, error) => {
    expect((await parse(content)).error).toMatch(error);
  });

  test("never throws, wherever it is damaged", async () => {
    const damage = fc.constantFrom(..."[]{}:&*!|>-?#'\"\n\t ", "!!binary ", "!!set ", "null", `\${{`, "---\n");
    const property = fc.asyncProperty(fc.nat(ci.length), fc.nat(8), damage, async (at, cut, text) => {
      const result = await parse(ci.slice(0, at) + text + ci.slice(at + cut));
      expect(result.error ?? "ci.yml:1: none").toMatch(/^ci.yml:\d+: /);
    });
    await fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
