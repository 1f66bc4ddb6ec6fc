import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { startWorld } from "../../test-support/world.ts";

const widgets = "/repos/acme/widgets";

async function commitAs(world, token, path, lines, message = "Write\n\nAt length") {
  const { sha } = (await world.request(`GET ${widgets}/contents/${path}`)).body;
  const body = { message, sha, content: btoa(`${lines.join("\n")}\n`) };
  return (await world.must(`PUT ${widgets}/contents/${path}`, { token, body })).commit.sha;
}

test("a comment's place is checked against the commit, and completed", async () => {
  const world = await startWorld();
  const lines = Array.from({ length: 20 }, (_, index) => `line ${index + 1}`);
  await commitAs(world, "bo", "list.txt", lines);
  const sha = await commitAs(world, "bo", "list.txt", ["top", ...lines.slice(0, -1)]);
  async function placed(place, ref = sha.slice(0, 8)) {
    const line = `POST ${widgets}/commits/${ref}/comments`;
    const { status, body } = await world.request(line, { token: "cy", body: { body: "Here", ...place } });
    return status === 201 ? [body.position, body.line] : body.errors[0].field;
  }
  const path = "list.txt";

  expect(await placed({})).toEqual([null, null]);
  expect(await placed({ path, position: 1 })).toEqual([1, 1]);
  // The second hunk's header is position 5.
  expect(await placed({ path, position: 6 })).toEqual([6, 18]);
  expect(await placed({ path, position: 9 })).toEqual([9, 20]);
  expect(await placed({ path, line: 19 })).toEqual([7, 19]);
  expect(await placed({ path, line: 10 })).toEqual([null, 10]);
  expect(await placed({ path: "README.md" })).toEqual([null, null]);
  for (const position of [0, 5, 10]) expect(await placed({ path, position })).toBe("position");
  for (const place of [{ position: 1 }, { path: "absent" }, { path: "src" }]) expect(await placed(place)).toBe("path");
  expect([await placed({}, "absent"), await placed({ body: " " })]).toEqual(["commit_id", "body"]);

  expect((await world.must(`GET ${widgets}/commits`)).slice(0, 2).map(({ commit }) => commit.comment_count)).toEqual([
    7, 0,
  ]);
  expect(await world.must(`GET ${widgets}/commits/main/comments`)).toHaveLength(7);
  expect(await world.must(`GET ${widgets}/commits/feature/faster/comments`)).toEqual([]);
  const fork = await world.must(`POST ${widgets}/forks`, { token: "cy", body: {} });
  expect(await world.must(`GET ${fork.url}/comments`)).toEqual([]);
  expect((await world.request(`GET ${fork.url}/comments/1`)).status).toBe(404);
});

test("the author and writers may edit and delete, unless the repository is archived", async () => {
  const world = await startWorld();
  const status = async (line, token) => (await world.request(line, { token, body: { body: `By ${token}` } })).status;
  const add = `POST ${widgets}/commits/main/comments`;
  const { url } = await world.must(add, { token: "cy", body: { body: "Hello" } });
  const [edit, remove] = [`PATCH ${url}`, `DELETE ${url}`];

  expect([await status(edit, "dee"), await status(remove, "dee")]).toEqual([403, 403]);
  expect([await status(edit, "cy"), await status(edit, "bo")]).toEqual([200, 200]);
  expect(await world.must(`GET ${widgets}/comments`)).toMatchObject([{ body: "By bo", user: { login: "cy" } }]);

  await world.must("PUT /orgs/acme/interaction-limits", { body: { limit: "collaborators_only" } });
  expect([await status(add, "cy"), await status(edit, "cy")]).toEqual([422, 422]);
  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  for (const line of [add, edit, remove]) expect(await status(line, "ada")).toBe(403);
  await world.must(`PATCH ${widgets}`, { body: { archived: false } });

  expect(await status(remove, "cy")).toBe(204);
  expect((await world.must(`GET ${widgets}/commits/main`)).commit.comment_count).toBe(0);
});

test("a comment reaches webhooks, the feed, the commit's author and those mentioned", async () => {
  const { world, hear, send } = await listening(widgets);
  const shas = [await commitAs(world, "bo", "a", ["a"]), await commitAs(world, "bo", "b", ["b"])];
  await hear("push", "push");
  const comments = [];
  for (const sha of shas) comments.push(await send(`POST ${widgets}/commits/${sha}/comments`, { body: "Why?" }));
  const [heard] = await hear("commit_comment.created", "commit_comment.created");
  expect(heard.comment).toMatchObject({ commit_id: shas[0], author_association: "MEMBER" });

  const inbox = (token) => world.must("GET /notifications", { token });
  const subject = { type: "Commit", title: "Write", latest_comment_url: comments[1].url };
  expect(await inbox("bo")).toMatchObject([{ reason: "author", subject }, { subject: { title: "Write" } }]);
  await send(`PATCH ${comments[1].url}`, { body: "Why, @cy?" });
  const [thread] = await inbox("cy");
  expect(thread).toMatchObject({ reason: "mention", subject });
  expect((await send(`GET ${thread.subject.url}`)).sha).toBe(shas[1]);

  await send(`DELETE ${comments[0].url}`);
  const events = (await send(`GET ${widgets}/events`)).filter(({ type }) => type === "CommitCommentEvent");
  expect(events).toMatchObject([{ payload: { action: "created", comment: { body: "Why, @cy?" } } }]);
});
