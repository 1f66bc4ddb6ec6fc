import { expect, test } from "vitest";
import { listening } from "../../../test-support/listening.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const vault = "/repos/acme/vault";

async function conversation(repo = widgets) {
  const world = await startWorld();
  const issue = await world.must(`POST ${repo}/issues`, { body: { title: "Wobbles" } });
  const say = (body, token = "ada", on = issue) => world.must(`POST ${on.comments_url}`, { token, body: { body } });
  const status = async (line, token, body) => (await world.request(line, { token, body })).status;
  return { world, issue, say, status };
}

test("a repository's comments are sorted and filtered", async () => {
  const { world, say } = await conversation();
  const other = await world.must(`POST ${widgets}/issues`, { body: { title: "Slow" } });
  const first = await say("a");
  await say("b", "bo", other);
  world.advance(60);
  await say("c");
  world.advance(60);
  await world.must(`PATCH ${first.url}`, { body: { body: "A" } });

  const listed = async (query) =>
    (await world.must(`GET ${widgets}/issues/comments?${query}`)).map(({ body }) => body).join("");
  expect(await listed("direction=desc")).toBe("Abc");
  expect(await listed("sort=created")).toBe("cbA");
  expect(await listed("sort=updated&direction=asc")).toBe("bcA");
  expect(await listed("since=2026-01-01T12:01:00Z")).toBe("Ac");
  expect((await world.must(`GET ${widgets}/issues/comments`))[1].issue_url).toBe(other.url);
  expect(await world.must("GET /repos/acme/gadgets/issues/comments")).toEqual([]);
  expect((await world.request(`GET /repos/acme/gadgets/issues/comments/${first.id}`)).status).toBe(404);
});

test("the author and writers may edit and delete, and a lock, a limit or archiving stops them", async () => {
  const { world, issue, say, status } = await conversation();
  const { url } = await say("Me too", "cy");
  const edit = (token, body = `By ${token}`) => status(`PATCH ${url}`, token, { body });

  expect([await edit("dee"), await status(`DELETE ${url}`, "dee"), await edit("cy", " ")]).toEqual([403, 403, 422]);
  expect([await edit("cy"), await edit("bo")]).toEqual([200, 200]);
  expect(await world.must(`GET ${url}`)).toMatchObject({ body: "By bo", user: { login: "cy" } });

  await world.must("PUT /orgs/acme/interaction-limits", { body: { limit: "collaborators_only" } });
  expect(await edit("cy")).toBe(422);
  await world.must("DELETE /orgs/acme/interaction-limits");

  await world.must(`PUT ${issue.url}/lock`);
  expect([await edit("cy"), await status(`DELETE ${url}`, "cy"), await edit("ada")]).toEqual([403, 403, 200]);
  await world.must(`DELETE ${issue.url}/lock`);

  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  expect([await edit("cy"), await status(`DELETE ${url}`, "ada")]).toEqual([403, 403]);
  await world.must(`PATCH ${widgets}`, { body: { archived: false } });

  expect([await status(`DELETE ${url}`, "cy"), await status(`GET ${url}`, "cy")]).toEqual([204, 404]);
  expect((await world.must(`GET ${issue.url}`)).comments).toBe(0);
});

test("an edit notifies only those newly mentioned, and old text leaves the feed", async () => {
  const { world, issue, say } = await conversation();
  const comment = await say("hunter2, @bo");
  await world.must("PUT /notifications", { token: "bo", body: {} });
  const inbox = (token) => world.must("GET /notifications", { token });
  const feed = async () => (await world.must(`GET ${widgets}/events`)).map(({ payload }) => payload.comment?.body);

  await world.must(`PATCH ${comment.url}`, { body: { body: "@bo and @cy" } });
  expect(await inbox("bo")).toEqual([]);
  expect(await inbox("cy")).toMatchObject([{ reason: "mention", subject: { latest_comment_url: comment.url } }]);
  expect(await world.must(`GET ${widgets}/issues?mentioned=cy`)).toHaveLength(1);
  expect(await feed()).toEqual(["@bo and @cy", undefined]);

  await world.must(`DELETE ${comment.url}`);
  expect(await feed()).toEqual([undefined]);
  expect(await inbox("cy")).toMatchObject([{ subject: { latest_comment_url: issue.url } }]);
});

test("a token with one of Issues and Pull requests reaches only that kind's comments", async () => {
  const { world, say, status } = await conversation(vault);
  const comments = { issues: await say("issues") };
  comments.pull_requests = await say("pull_requests", "ada", await addPull(world, { repo: vault }));

  for (const [held, other] of [
    ["issues", "pull_requests"],
    ["pull_requests", "issues"],
  ]) {
    const permissions = { [held]: "write" };
    const token = await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions });
    expect(await world.must(`GET ${vault}/issues/comments`, { token })).toMatchObject([{ body: held }]);
    const feed = await world.must(`GET ${vault}/events`, { token });
    expect(feed.flatMap(({ payload }) => payload.comment?.body ?? [])).toEqual([held]);
    const tried = async ({ url, body }) => [
      await status(`GET ${url}`, token),
      await status(`PATCH ${url}`, token, { body }),
      await status(`GET ${url}/reactions`, token),
      await status(`POST ${url}/reactions`, token, { content: "eyes" }),
    ];
    expect(await tried(comments[held])).toEqual([200, 200, 200, 201]);
    expect(await tried(comments[other])).toEqual([403, 403, 403, 403]);
  }
});

test("a comment shows how its author stands to the repository, and a concealed membership only to insiders", async () => {
  const { world, issue, say } = await conversation();
  for (const token of ["ada", "bo", "cy"]) await say("Hello", token);
  const shown = async (token) =>
    (await world.request(`GET ${issue.comments_url}`, { token })).body.map((each) => each.author_association).join();

  expect(await shown("dee")).toBe("MEMBER,MEMBER,NONE");
  const bot = await world.issue({ kind: "workflow", repository: "acme/widgets" });
  for (const token of [undefined, "cy", bot]) expect(await shown(token)).toBe("NONE,MEMBER,NONE");

  const author = { name: "Cy", email: "cy@example.com" };
  await world.must(`PUT ${widgets}/contents/a`, {
    body: { message: "a", content: "", author, branch: "feature/faster" },
  });
  expect(await shown("dee")).toBe("MEMBER,MEMBER,NONE");
  await world.must(`POST ${widgets}/merges`, { body: { base: "main", head: "feature/faster" } });
  expect(await shown("dee")).toBe("MEMBER,MEMBER,CONTRIBUTOR");
  await world.must(`PUT ${widgets}/collaborators/cy`);
  expect(await shown("dee")).toBe("MEMBER,MEMBER,COLLABORATOR");

  const own = await world.must("POST /repos/bo/notes/issues", { token: "bo", body: { title: "Mine" } });
  expect((await say("Hello", "bo", own)).author_association).toBe("OWNER");
});

test("a comment names the app that it was made through", async () => {
  const { world, issue, say } = await conversation();
  await world.must("POST /ext/apps", { body: { slug: "triager", owner: "acme", permissions: { issues: "write" } } });
  await world.must("PUT /ext/apps/triager/installations/acme", { body: { repositories: ["widgets"] } });
  await say("By hand");
  await say("As a bot", await world.issue({ kind: "installation", app: "triager", account: "acme" }));
  await say("For bo", await world.issue({ kind: "app_user", app: "triager", user: "bo" }));
  const shown = async () =>
    (await world.must(`GET ${issue.comments_url}`)).map((each) => [each.user?.login, each.performed_via_app?.slug]);

  expect(await shown()).toEqual([
    ["ada", undefined],
    ["triager[bot]", "triager"],
    ["bo", "triager"],
  ]);
  await world.must("DELETE /ext/apps/triager");
  expect(await shown()).toEqual([
    ["ada", undefined],
    [undefined, undefined],
    ["bo", undefined],
  ]);
});

test("webhooks tell of a comment's life, and not of an edit that changes nothing", async () => {
  const { hear, send } = await listening(widgets);
  const issue = await send(`POST ${widgets}/issues`, { title: "Loose" });
  const { url } = await send(`POST ${issue.comments_url}`, { body: "One" });
  for (const _ of [1, 2]) await send(`PATCH ${url}`, { body: "Two" }, "bo");
  await send(`DELETE ${url}`);

  const heard = await hear("issues.opened", "issue_comment.created", "issue_comment.edited", "issue_comment.deleted");
  expect(heard.slice(1)).toMatchObject([
    { issue: { comments: 1 }, comment: { author_association: "MEMBER", performed_via_github_app: null } },
    { changes: { body: { from: "One" } }, comment: { body: "Two" }, sender: { login: "bo" } },
    { issue: { comments: 0 }, comment: { body: "Two" } },
  ]);
});
