import { expect, onTestFinished, test } from "vitest";
import { openForgeline } from "../../app/forgeline.ts";
import { snapshotOf } from "../../test-support/world.ts";

async function ask(method, path) {
  const warnings = [];
  const ignore = () => {};
  const warn = (message, fields) => warnings.push({ message, ...fields });
  const logger = { debug: ignore, info: ignore, warn, error: ignore };
  const forgeline = await openForgeline({ snapshot: await snapshotOf(), jobs: "manual", logger });
  onTestFinished(() => forgeline.close());
  const headers = { Authorization: "token dee", Accept: "*/*" };
  const response = await forgeline.fetch(new Request(`http://forge.test${path}`, { method, headers }));
  return { status: response.status, body: await response.json(), warnings };
}

test("an unknown route is an ordinary 404, and only the log tells it from a missing record", async () => {
  const unknown = await ask("GET", "/api/v3/repos/acme/widgets/nothing?access_token=hush");
  const missing = await ask("GET", "/repos/acme/absent");

  expect([unknown.status, unknown.body]).toEqual([404, { ...missing.body, documentation_url: expect.any(String) }]);
  expect(unknown.warnings).toEqual([
    {
      message: "route not implemented",
      method: "GET",
      path: "/repos/acme/widgets/nothing",
      request_id: expect.any(String),
    },
  ]);
  expect(missing.warnings).toEqual([]);
});

test.each([
  ["DELETE", "/rate_limit", "/rate_limit"],
  ["GET", "/repositories/1/nothing", "/repositories/1/nothing"],
  ["GET", "/applications/dashboard/tokens/hush", "/applications/dashboard/tokens/***"],
  ["GET", `/nothing/ghp_${"a".repeat(36)}/more`, "/nothing/***/more"],
  ["GET", "/nothing/dee", "/nothing/***"],
  ["GET", "/user&access_token=hush", "/***"],
])("%s %s is logged once, as %s", async (method, asked, path) => {
  expect((await ask(method, asked)).warnings).toMatchObject([{ method, path }]);
});

test.each([
  "commits/main/nothing",
  "commits/feature/faster/nothing",
  "branches/main/protection/nothing/users",
  "statuses/main/latest",
  "git/trees/main/files",
])("%s is an unknown route, and not an unknown ref", async (rest) => {
  const path = `/repos/acme/widgets/${rest}`;
  expect(await ask("GET", path)).toMatchObject({ status: 404, body: { message: "Not Found" }, warnings: [{ path }] });
});

test("so is one that could have been a page's address", async () => {
  expect(await ask("GET", "/classrooms/public")).toMatchObject({
    status: 404,
    warnings: [{ message: "route not implemented", path: "/classrooms/public" }],
  });
});
