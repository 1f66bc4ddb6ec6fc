import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startServer } from "./server.ts";

const server = await startServer({ limits: "on" });

/** Node reads its extra roots at start-up, so each script has a process of its own. It prints what it saw as JSON. */
async function node(name, ...args) {
  const script = fileURLToPath(new URL(`octokit/${name}.mjs`, import.meta.url));
  return JSON.parse((await server.run("node", [script, ...args])).stdout);
}

test("pages through a bare list and a counted one", async () => {
  expect(await node("paging")).toEqual({ issues: ["ED", "CB", "A"], variables: ["AB", "CD", "E"] });
});

test("@octokit/webhooks verifies a delivery", async () => {
  expect(await node("webhooks", "the receiver's secret")).toEqual({ title: "Größe ✓", sender: "ada" });
});

test("@octokit/webhooks refuses a delivery under another secret", async () => {
  expect(await node("webhooks", "another secret")).toEqual({
    refused: expect.stringContaining("signature does not match"),
  });
});

test.each([
  ["primary", "core", "bo"],
  ["secondary", "content_per_minute", "dee"],
])("the throttling plugin waits out a %s limit", async (kind, limit, user) => {
  expect((await server.api("POST /_control/limits", { limit, user, remaining: 0 })).status).toBe(200);

  expect(await node("throttling", `${user}-classic`)).toEqual({
    status: 201,
    refusals: [{ kind, retryAfter: expect.any(Number) }],
  });
});
