import { describe, expect, test } from "vitest";
import { inSlices } from "../../../kernel/work-budget.ts";
import { matchesEvent, skipsCi } from "./filters.ts";
import { checkInputs } from "./inputs.ts";
import { parseWorkflow } from "./parse.ts";

const workflowOn = (on) =>
  parseWorkflow("ci.yml", JSON.stringify({ on, jobs: { build: { "runs-on": "linux", steps: [{ run: "make" }] } } }));
const runs = async (push, ref, paths = ["a"]) =>
  matchesEvent(
    (await workflowOn({ push })).on,
    { name: "push", ref: `refs/${ref}`, changedPaths: async () => paths ?? undefined },
    inSlices(),
  );

describe("a push", () => {
  test.each([
    [null, "heads/main", true],
    [null, "tags/v1", true],
    [null, "notes/commits", false],
    [{ branches: "main" }, "heads/main", true],
    [{ branches: "main" }, "heads/Main", false],
    [{ branches: "main" }, "tags/main", false],
    [{ tags: "v*" }, "heads/v1", false],
    [{ branches: "main", tags: "v*" }, "tags/v1", true],
    [{ "branches-ignore": "wip/**" }, "heads/wip/a/b", false],
    [{ "branches-ignore": "wip/**" }, "heads/main", true],
    [{ "branches-ignore": "wip/**" }, "tags/v1", false],
    [{ branches: ["r/**", "!r/**-alpha"] }, "heads/r/1-alpha", false],
    [{ branches: ["r/**", "!r/**-alpha", "r/1*"] }, "heads/r/1-alpha", true],
    [{ paths: "src/**" }, "tags/v1", true],
    [{ paths: "src/**" }, "heads/main", false],
  ])("with %j to %s runs: %s", async (push, ref, expected) => {
    expect(await runs(push, ref)).toBe(expected);
  });

  test.each([
    ["*.js", "app.js", "src/app.js"],
    ["**.js", "src/app.js", "appxjs"],
    ["*.jsx?", "app.js", "app.jsy"],
    ["**/README.md", "README.md", "NOT-README.md"],
    ["docs/**/*.md", "docs/a.md", "a/docs/a.md"],
    ["v[12].[0-9]+", "v2.10", "v3.1"],
    ["[a-zA-Z0-9_-]+", "my-topic_2", "my.topic"],
    ["v[0-9]+.[0-9x]+", "v1.x", "v1.y"],
    ["a[-+^/]b", "a^b", "a,b"],
    ["a\\+(b)|$", "a+(b)|$", "aab"],
    ["é/*", "é/😀\n", "e/x"],
  ])("matches %s to %j and not to %j", async (paths, hit, miss) => {
    expect(await runs({ paths }, "heads/main", [miss, hit])).toBe(true);
    expect(await runs({ paths }, "heads/main", [miss])).toBe(false);
  });

  test("runs unless all of its paths are ignored", async () => {
    const push = { "paths-ignore": ["docs/**"] };

    expect(await runs(push, "heads/main", ["docs/a"])).toBe(false);
    expect(await runs(push, "heads/main", [])).toBe(false);
    expect(await runs(push, "heads/main", ["docs/a", "b"])).toBe(true);
    expect(await runs(push, "heads/main", null)).toBe(true);
  });

  test("is judged by a pattern that would make a backtracking matcher hang", async () => {
    expect(await runs({ paths: `${"**a".repeat(40)}b` }, "heads/main", ["a".repeat(2000)])).toBe(false);
  });

  test.each(["Fix [skip ci]", "[CI SKIP] x", "x\n\n[no ci]", "x\n\n\nskip-checks: true"])("is skipped by %j", (text) =>
    expect(skipsCi(text)).toBe(true),
  );
});

describe("a dispatch", () => {
  const inputs = {
    target: { required: true },
    size: { type: "choice", options: ["s", "m"], default: "s", required: true },
    dry: { type: "boolean" },
    count: { type: "number", default: 2 },
    constructor: { type: "string" },
  };
  const check = async (given) => checkInputs(await workflowOn({ workflow_dispatch: { inputs } }), given);

  test("gets defaults, and values in their types", async () => {
    expect(await check({ target: 7 })).toEqual({ target: "7", size: "s", dry: false, count: 2, constructor: "" });
    expect(await check({ target: "x", size: "m", dry: "true", count: "0" })).toMatchObject({
      size: "m",
      dry: true,
      count: 0,
    });
  });

  test.each([
    [{ target: "" }, "Required input 'target' not provided"],
    [{ colour: "red" }, 'Unexpected inputs provided: ["colour"]'],
    [{ size: "xl" }, "Input 'size' must be one of s, m"],
    [{ dry: "yes" }, "Input 'dry' must be true or false"],
    [{ count: "1e999" }, "Input 'count' must be a number"],
    [{ target: ["a"] }, "Input 'target' must be text"],
  ])("refuses %j", async (given, message) => {
    await expect(check({ target: "x", ...given })).rejects.toMatchObject({ status: 422, message });
  });

  test("is refused for a default that does not fit, unless it gives a value", async () => {
    const workflow = await workflowOn({ workflow_dispatch: { inputs: { size: { ...inputs.size, default: "xl" } } } });

    expect(() => checkInputs(workflow, {})).toThrow("must be one of s, m");
    expect(checkInputs(workflow, { size: "m" })).toEqual({ size: "m" });
  });

  test("needs the trigger", async () => {
    const workflow = await workflowOn("push");

    expect(() => checkInputs(workflow, {})).toThrow("does not have 'workflow_dispatch' trigger");
  });
});
