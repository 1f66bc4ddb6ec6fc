import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { addPull } from "../../test-support/pulls.ts";
import { widgets } from "../../test-support/ref-rules.ts";

test("a deleted account's pull request, review and release show ghost, in answers and in webhooks", async () => {
  const { world, hear, send } = await listening(widgets);
  const [hook] = await send(`GET ${widgets}/hooks`);
  const listenFor = (...events) => send(`PATCH ${widgets}/hooks/${hook.id}`, { events });
  await listenFor("star");
  const { url, issue_url } = await addPull(world);
  const comment = await send(`POST ${url}/comments`, { body: "Why?", path: "topic.txt", line: 1 }, "bo");
  await send(`POST ${issue_url}/comments`, { body: "Ready" }, "bo");
  await send(`POST ${issue_url}/assignees`, { assignees: ["bo"] }, "bo");
  const release = await send(`POST ${widgets}/releases`, { tag_name: "v9" }, "bo");
  await listenFor("pull_request", "pull_request_review_comment", "release");

  const user = { login: "ghost", id: 0 };
  await send("DELETE /admin/users/bo");
  await send(`PATCH ${url}`, { state: "closed" });
  expect(await hear("pull_request.closed")).toMatchObject([{ pull_request: { user } }]);
  await send(`PATCH ${comment.url}`, { body: "Why not?" });
  await send(`PATCH ${release.url}`, { name: "Nine" });
  expect(await hear("pull_request_review_comment.edited", "release.edited")).toMatchObject([
    { comment: { user } },
    { release: { author: user } },
  ]);
  expect(await send(`GET ${issue_url}/timeline`)).toMatchObject([
    { event: "committed" },
    { event: "reviewed", user },
    { event: "commented", user, actor: user },
    { event: "assigned", actor: user, assignee: user },
    { event: "closed" },
  ]);
});
