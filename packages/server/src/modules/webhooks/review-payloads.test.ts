import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { putFile } from "../../test-support/merges.ts";
import { addPull } from "../../test-support/pulls.ts";
import { nothingRequired, widgets } from "../../test-support/ref-rules.ts";

const pull = `${widgets}/pulls/1`;

test("a review from its draft to its dismissal", async () => {
  const { world, hear, send } = await listening(widgets);
  await addPull(world);
  const rule = { ...nothingRequired, required_pull_request_reviews: { dismiss_stale_reviews: true } };
  await send(`PUT ${widgets}/branches/main/protection`, rule);
  await hear("create", "push", "push", "pull_request.opened", "branch_protection_rule.created");

  const { id } = await send(`POST ${pull}/reviews`, { comments: [{ path: "topic.txt", line: 1, body: "Hm" }] });
  const [{ url }] = await send(`GET ${pull}/comments`);
  await send(`PATCH ${url}`, { body: "Why?" });
  await hear();
  await send(`POST ${pull}/reviews/${id}/events`, { event: "APPROVE" });
  expect(await hear("pull_request_review.submitted", "pull_request_review_comment.created")).toMatchObject([
    { review: { state: "approved", body: null }, pull_request: { number: 1 } },
    { comment: { body: "Why?", pull_request_review_id: id } },
  ]);

  await putFile(world, widgets, "topic", "topic.txt", "other", "bo");
  const [, , dismissed] = await hear("push", "pull_request.synchronize", "pull_request_review.dismissed");
  expect(dismissed).toMatchObject({ review: { id, state: "dismissed" }, sender: { login: "bo" } });

  await send(`PUT ${pull}/reviews/${id}`, { body: "Good" });
  await send(`PATCH ${url}`, { body: "How?" });
  for (const method of ["PUT", "PUT", "DELETE"]) await send(`${method} /ext${pull}/threads/1/resolved`);
  await send(`DELETE ${url}`);
  const names = [".edited", "_comment.edited", "_thread.resolved", "_thread.unresolved", "_comment.deleted"];
  expect(await hear(...names.map((name) => `pull_request_review${name}`))).toMatchObject([
    { changes: { body: { from: "" } } },
    { changes: { body: { from: "Why?" } } },
    { thread: { comments: [{ body: "How?", line: null }] } },
    {},
    { comment: { url } },
  ]);
});
