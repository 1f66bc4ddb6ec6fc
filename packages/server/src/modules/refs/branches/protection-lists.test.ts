import { expect, test } from "vitest";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";

const protection = `${widgets}/branches/main/protection`;

test("contexts are added, replaced and removed in either form, keep their app, and bind a push", async () => {
  const pushes = await Pushes.start();
  const send = (method, body?) =>
    pushes.world.request(`${method} ${protection}/required_status_checks/contexts`, { token: "ada", body });
  await pushes.protect();
  expect(await outcome(send("POST", ["ci"]))).toBe("Required status checks not enabled");
  await pushes.protect({ required_status_checks: { strict: true, checks: [{ context: "CI", app_id: 1 }] } });

  expect((await send("POST", ["ci", "lint", "LINT"])).body).toEqual(["CI", "lint"]);
  expect((await send("PUT", { contexts: ["ci", "docs", "e2e"] })).body).toEqual(["CI", "docs", "e2e"]);
  expect((await send("DELETE", { contexts: ["DOCS", "absent"] })).body).toEqual(["CI", "e2e"]);
  expect(
    await outcome(
      send(
        "POST",
        Array.from({ length: 499 }, (_, index) => `job ${index}`),
      ),
    ),
  ).toContain("500 contexts");
  expect((await send("POST", { checks: ["ci"] })).status).toBe(422);
  expect(await pushes.world.must(`GET ${protection}/required_status_checks`)).toMatchObject({
    strict: true,
    checks: [
      { context: "CI", app_id: 1 },
      { context: "e2e", app_id: null },
    ],
  });
  expect(await outcome(pushes.move())).toContain('"e2e" is expected');
  expect((await send("PUT", [])).body).toEqual([]);
  expect(await outcome(pushes.move())).toBe("ok");
});

test("each list of pushers admits those who are added, and refuses them once removed", async () => {
  const pushes = await Pushes.start();
  const send = (method, path, body?) =>
    pushes.world.request(`${method} ${protection}/restrictions${path}`, { token: "ada", body });
  const refused = "You're not authorized to push to this branch.";
  await pushes.protect();
  expect(await outcome(send("POST", "/users", ["bo"]))).toBe("Push restrictions not enabled");
  await pushes.protect({ restrictions: { users: [], teams: [] } });

  for (const [kind, name, token] of [
    ["users", "bo", "bo"],
    ["teams", "core", "bo"],
    ["apps", "deploy-bot", await pushes.botToken()],
  ]) {
    const names = async (method, body?) =>
      (await send(method, `/${kind}`, body)).body.map((each) => each.login ?? each.slug);
    expect(await outcome(pushes.move(token))).toBe(refused);
    expect(await names("POST", [name])).toEqual([name]);
    expect(await names("POST", { [kind]: [name.toUpperCase()] })).toEqual([name]);
    expect(await outcome(send("PUT", `/${kind}`, ["nobody"]))).toContain('"nobody"');
    expect(await names("GET")).toEqual([name]);
    expect(await outcome(pushes.move(token))).toBe("ok");
    expect(await names("DELETE", [name])).toEqual([]);
    expect(await outcome(pushes.move(token))).toBe(refused);
  }

  await send("POST", "/teams", ["docs"]);
  await send("POST", "/users", ["bo"]);
  await send("PUT", "/users", { users: ["dee"] });
  expect((await send("GET", "")).body).toMatchObject({
    users: [{ login: "dee" }],
    teams: [{ slug: "docs" }],
    apps: [],
  });
  expect((await send("DELETE", "")).status).toBe(204);
  expect(await outcome(pushes.move())).toBe("ok");
});

test("an administrator who cannot see a listed team does not drop it", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await pushes.protect({ restrictions: { teams: ["core"] } });
  await world.must("POST /orgs/acme/teams", { body: { name: "Ops", privacy: "closed" } });
  await world.must("PATCH /orgs/acme/teams/core", { body: { privacy: "secret" } });
  await world.must(`PUT ${widgets}/collaborators/dee`, { body: { permission: "admin" } });

  for (const method of ["PUT", "DELETE"])
    await world.must(`${method} ${protection}/restrictions/teams`, { token: "dee", body: ["ops"] });

  expect(await world.must(`GET ${protection}/restrictions/teams`, { token: "dee" })).toEqual([]);
  expect(await world.must(`GET ${protection}/restrictions/teams`)).toMatchObject([{ slug: "core" }]);
});
