import { expect, test } from "vitest";
import { startControlledWorld } from "../../test-support/controls.ts";
import { seal } from "../../test-support/index.ts";

test("a fault takes an operation's place as often as asked, under any of its paths", async () => {
  const { world } = await startControlledWorld();
  const fault = { operation: "createStatus", status: 502, message: "Down", headers: { "Retry-After": "3" }, times: 2 };
  expect(await world.must("POST /_control/faults", { body: fault })).toEqual(fault);
  const post = (repo) => world.request(`POST ${repo}/statuses/main`, { token: "ada", body: { state: "success" } });
  const { status, body, headers } = await post("/repos/acme/widgets");
  expect([status, body.message, headers.get("retry-after")]).toEqual([502, "Down", "3"]);
  expect(await world.must("GET /_control/faults")).toEqual({ faults: [{ ...fault, times: 1 }] });
  expect((await post("/api/v3/repositories/1")).status).toBe(502);
  expect(await world.must("GET /repos/acme/widgets/commits/main/statuses")).toEqual([]);
  expect((await post("/repos/acme/widgets")).status).toBe(201);
});

test("a fault can name a method and a path, also outside the contract", async () => {
  const { world, controls } = await startControlledWorld();
  await controls.injectFault({ method: "get", path: "/repos/{owner}/*", status: 500, times: 9 });
  await controls.injectFault({ path: "/healthz", status: 503 });
  const statusOf = async (line) => (await world.request(line, { token: "ada" })).status;
  const repo = "/api/v3/repos/acme/widgets";
  const lines = [`GET ${repo}?a=1`, `GET ${repo}/topics`, `PATCH ${repo}`, "HEAD /healthz"];
  expect(await Promise.all(lines.map(statusOf))).toEqual([500, 200, 200, 503]);
  await world.must("DELETE /_control/faults");
  expect(await statusOf(`GET ${repo}`)).toBe(200);
});

test("a delay alone lets the operation run afterwards", async () => {
  const { world, controls } = await startControlledWorld();
  await controls.injectFault({ path: "/user", delay_ms: 100 });
  const delayed = world.must("GET /user");
  expect(await controls.listRequests()).toMatchObject([{ status: null, fault: true }]);
  expect((await delayed).login).toBe("ada");
});

test("the log tells who asked for what, and holds no credential or secret", async () => {
  const { world } = await startControlledWorld();
  const token = await world.issue({ kind: "classic", user: "ada", scopes: ["repo"] });
  const sealed = await seal(await world.must("GET /repos/acme/vault/actions/secrets/public-key"), "hunter2");
  await world.must("DELETE /_control/requests");
  await world.must("PUT /repos/acme/vault/actions/secrets/KEY", { token, body: sealed });
  const headers = { "User-Agent": "probe" };
  await world.must(`GET /api/v3/user/repos?per_page=2&sort=created&access_token=${token}`, { token, headers });
  await world.request("GET /nowhere", { token: "wrong-token" });

  const { requests } = await world.must("GET /_control/requests");
  expect(requests.map(({ login, status }) => `${login} ${status}`)).toEqual(["ada 201", "ada 200", "null 401"]);
  for (const hidden of [token, "wrong-token", sealed.encrypted_value]) {
    expect(JSON.stringify(requests)).not.toContain(hidden);
  }
  expect((await world.must("GET /_control/requests?operation=listOwnRepos")).requests).toEqual([
    {
      time: world.now,
      method: "GET",
      path: "/user/repos",
      query: { per_page: "2", sort: "created", access_token: "***" },
      operation: "listOwnRepos",
      login: "ada",
      user_agent: "probe",
      status: 200,
      reason: null,
      fault: false,
    },
  ]);
});

test("the log keeps the latest 10,000 requests", async () => {
  const { world, controls } = await startControlledWorld();
  await world.request("GET /zen");
  const request = new Request("http://forge.test/healthz", { method: "OPTIONS" });
  for (let sent = 0; sent < 10_000; sent++) await world.forgeline.fetch(request);
  const requests = await controls.listRequests();
  expect([requests.length, requests[0].path]).toEqual([10_000, "/healthz"]);
});
