import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const vault = "/repos/acme/vault";
const own = "/user/repository_invitations";

async function start() {
  const world = await startWorld({ settings: { collaborator_invitations: true } });
  const status = async (line, token = "cy") => (await world.request(line, { token })).status;
  const invite = (body = {}, repo = vault) => world.must(`PUT ${repo}/collaborators/cy`, { body });
  const pending = (token = "cy") => world.must(`GET ${own}`, { token });
  return { world, status, invite, pending };
}

test("by default a collaborator is added at once, and the lists are empty", async () => {
  const world = await startWorld();
  expect((await world.request(`PUT ${vault}/collaborators/cy`, { token: "ada" })).status).toBe(204);
  expect(await world.must(`GET ${vault}/invitations`)).toEqual([]);
  expect(await world.must(`GET ${own}`, { token: "cy" })).toEqual([]);
});

test("an invitation gives its latest role once the invitee accepts, and nothing before", async () => {
  const { world, status, invite, pending } = await start();
  const { id, ...sent } = await invite();
  expect(sent).toMatchObject({ permissions: "write", invitee: { login: "cy" }, inviter: { login: "ada" } });
  expect(await invite({ permission: "pull" })).toMatchObject({ id, permissions: "read" });
  await world.must(`PATCH ${vault}/invitations/${id}`, { body: { permissions: "triage" } });
  expect(await pending()).toMatchObject([{ id, permissions: "triage", repository: { name: "vault" } }]);
  expect(await status(`GET ${vault}`)).toBe(404);

  const narrow = await world.issue({ kind: "classic", user: "cy", scopes: ["public_repo"] });
  expect(await pending(narrow)).toEqual([]);
  for (const token of [narrow, "bo"]) expect(await status(`PATCH ${own}/${id}`, token)).toBe(404);
  expect(await status(`DELETE /repos/acme/widgets/invitations/${id}`, "ada")).toBe(404);

  const enough = await world.issue({ kind: "classic", user: "cy", scopes: ["repo:invite"] });
  expect(await status(`PATCH ${own}/${id}`, enough)).toBe(204);
  expect((await world.must(`GET ${vault}/collaborators/cy/permission`)).role_name).toBe("triage");
  expect(await world.must(`GET ${vault}/invitations`)).toEqual([]);
  expect(await world.must("GET /notifications", { token: "cy" })).toMatchObject([
    { reason: "invitation", subject: { title: "Invitation to join acme/vault from ada" } },
  ]);
  // A collaborator, a member, and an account that is no user.
  for (const [login, answer] of Object.entries({ cy: 204, dee: 204, globex: 422 }))
    expect(await status(`PUT ${vault}/collaborators/${login}`, "ada")).toBe(answer);
});

test("an invitation expires after 7 days, and can be sent again", async () => {
  const { world, status, invite, pending } = await start();
  const { id } = await invite({}, "/repos/acme/widgets");
  expect(await world.must("GET /notifications", { token: "cy" })).toMatchObject([{ reason: "invitation" }]);
  world.advance(7 * 86_400);
  expect(await world.must("GET /repos/acme/widgets/invitations")).toMatchObject([{ id, expired: true }]);
  expect(await pending()).toEqual([]);
  expect(await status(`PATCH ${own}/${id}`)).toBe(409);
  expect(await status(`PATCH ${own}/${(await invite({}, "/repos/acme/widgets")).id}`)).toBe(204);
});

test("an invitation ends when it is declined or cancelled, or its sender or repository goes", async () => {
  const { world, status, pending } = await start();
  const endings = [
    [`${own}/ID`, "cy"],
    [`${vault}/invitations/ID`, "ada"],
    [`${vault}/collaborators/cy`, "ada"],
    [`${vault}/collaborators/bo`, "ada"],
    ["/orgs/acme/members/bo", "ada"],
  ];
  for (const [path, token] of endings) {
    await world.must(`PUT ${vault}/collaborators/bo`, { body: { permission: "admin" } });
    const { id } = await world.must(`PUT ${vault}/collaborators/cy`, { token: "bo" });
    await world.must(`DELETE ${path.replace("ID", id)}`, { token });
    expect(await status(`PATCH ${own}/${id}`), path).toBe(404);
  }
  await world.must(`PUT ${vault}/collaborators/cy`);
  await world.must(`DELETE ${vault}`);
  expect(await pending()).toEqual([]);
});

test("an invitation holds only while its sender administers the repository", async () => {
  const { world, status, invite, pending } = await start();
  const grant = (permission) => world.must(`PUT ${vault}/collaborators/bo`, { body: { permission } });
  await grant("admin");
  const { id } = await world.must(`PUT ${vault}/collaborators/cy`, { token: "bo", body: { permission: "admin" } });
  await grant("push");
  expect(await pending()).toEqual([]);
  expect(await status(`PATCH ${own}/${id}`)).toBe(404);
  expect(await invite()).toMatchObject({ inviter: { login: "ada" }, permissions: "write" });
  await world.must(`DELETE ${vault}/collaborators/cy`);

  await world.must("POST /ext/apps", {
    body: { slug: "door", owner: "acme", permissions: { administration: "write" } },
  });
  const install = (name) => world.must("PUT /ext/apps/door/installations/acme", { body: { repositories: [name] } });
  await install("vault");
  const token = await world.issue({ kind: "installation", app: "door", account: "acme" });
  await world.must(`PUT ${vault}/collaborators/cy`, { token });
  expect(await pending()).toMatchObject([{ inviter: { login: "door[bot]" } }]);
  await install("widgets");
  expect(await pending()).toEqual([]);
});
