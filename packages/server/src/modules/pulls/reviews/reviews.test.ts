import { expect, test } from "vitest";
import { putFile } from "../../../test-support/merges.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";
import { reviewStandingOf } from "./standing.ts";

const pull = `${widgets}/pulls/1`;
const onLine = { path: "topic.txt", line: 1, body: "Why, @dee?" };

const review = (world, token, event, more = {}) =>
  world.must(`POST ${pull}/reviews`, { token, body: { event, ...more } });
const states = async (world) => (await world.must(`GET ${pull}/reviews`)).map(({ state }) => state);

async function refusalOf(world, line, token, body) {
  const answer = await world.request(line, { token, body });
  return `${answer.status} ${answer.body?.errors?.[0].message ?? answer.body?.message}`;
}

test("a pending review is its author's alone until it is submitted", async () => {
  const world = await startWorld();
  await addPull(world);
  const pending = await review(world, "cy", undefined, { comments: [onLine] });
  expect(pending.state).toBe("PENDING");
  expect(pending).not.toHaveProperty("submitted_at");
  const own = `${pull}/reviews/${pending.id}`;
  const [comment] = await world.must(`GET ${own}/comments`, { token: "cy" });
  await world.must(`POST ${comment.url}/reactions`, { token: "cy", body: { content: "eyes" } });

  const lists = [`${pull}/reviews`, `${pull}/comments`, `${widgets}/pulls/comments`, `/ext${pull}/threads`];
  const seenBy = (token) =>
    Promise.all(lists.map(async (list) => (await world.request(`GET ${list}`, { token })).body.length));
  const mentioned = () => world.must(`GET ${widgets}/issues?mentioned=dee`);
  expect([await seenBy("cy"), await seenBy("ada"), await seenBy(undefined)]).toEqual([
    [1, 1, 1, 1],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  for (const [line, body] of [
    ...[own, `${own}/comments`, comment.url, `${comment.url}/reactions`].map((url) => [`GET ${url}`]),
    [`DELETE ${own}`],
    [`DELETE ${comment.url}`],
    [`POST ${own}/events`, { event: "APPROVE" }],
    [`PUT ${own}/dismissals`, { message: "No" }],
    [`POST ${pull}/comments/${comment.id}/replies`, { body: "Seen" }],
    [`PUT /ext${pull}/threads/1/resolved`],
  ])
    expect(await refusalOf(world, line, "ada", body), line).toBe("404 Not Found");
  expect([(await world.must(`GET ${pull}`)).review_comments, await mentioned()]).toEqual([0, []]);
  expect(await refusalOf(world, `POST ${pull}/reviews`, "cy", {})).toMatch(/^422 User can only have one pending/);

  expect((await world.must(`POST ${own}/events`, { token: "cy", body: { event: "REQUEST_CHANGES" } })).state).toBe(
    "CHANGES_REQUESTED",
  );
  expect(await seenBy(undefined)).toEqual([1, 1, 1, 1]);
  expect([(await world.must(`GET ${pull}`)).review_comments, (await mentioned()).length]).toEqual([1, 1]);
  expect(await refusalOf(world, `DELETE ${own}`, "cy")).toMatch(/^422 Can not delete a non-pending/);
  expect(await refusalOf(world, `POST ${own}/events`, "cy", { event: "APPROVE" })).toMatch(/^422 Can not submit/);

  const second = await review(world, "cy", undefined, { comments: [onLine] });
  await world.must(`DELETE ${pull}/reviews/${second.id}`, { token: "cy" });
  expect(await seenBy("cy")).toEqual([1, 1, 1, 1]);
});

test("who may review, edit and dismiss, and what then stands", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const { id, head } = await addPull(world);
  const refusal = (token, body) => refusalOf(world, `POST ${pull}/reviews`, token, body);
  const standing = () => world.write(async (db) => (await reviewStandingOf(db, { id })).verdicts);
  expect(await refusal("bo", { event: "APPROVE" })).toBe("422 Can not approve your own pull request");
  expect(await refusal("bo", { event: "REQUEST_CHANGES", body: "No" })).toMatch(/^422 Can not request changes/);
  expect(await refusal("cy", { event: "COMMENT", body: " " })).toMatch(/^422 .* needs a body or a comment/);
  expect(await refusal("cy", { event: "APPROVE", commit_id: await pushes.head() })).toMatch(
    /^422 commit_id is not part/,
  );

  const job = { repository: "acme/widgets", permissions: { pull_requests: "write" } };
  const { token } = await world.must("POST /ext/tokens/workflow", { body: job });
  expect(await refusal(token, { event: "APPROVE" })).toMatch(/^422 .* not permitted to approve/);
  await world.must("PUT /orgs/acme/actions/permissions/workflow", { body: { can_approve_pull_request_reviews: true } });
  const byJob = await review(world, token, "APPROVE");

  await review(world, "cy", "REQUEST_CHANGES", { body: "No" });
  const approval = await review(world, "cy", "APPROVE");
  const remark = await review(world, "cy", "COMMENT", { body: "Nice" });
  expect(await standing()).toMatchObject([
    { reviewId: byJob.id },
    { reviewId: approval.id, state: "APPROVED", commit: head.sha },
  ]);
  expect(await refusalOf(world, `PUT ${pull}/reviews/${remark.id}`, "dee", { body: "Mine" })).toMatch(/^403/);
  expect((await world.must(`PUT ${pull}/reviews/${remark.id}`, { token: "cy", body: { body: "Fine" } })).body).toBe(
    "Fine",
  );

  const dismiss = (one, by) => refusalOf(world, `PUT ${pull}/reviews/${one.id}/dismissals`, by, { message: "Old" });
  const restrict = (list) => pushes.protect({ required_pull_request_reviews: { dismissal_restrictions: list } });
  expect(await dismiss(remark, "bo")).toBe("422 Can not dismiss a commented pull request review");
  await restrict({ users: [], teams: [] });
  for (const by of ["bo", token]) expect(await dismiss(approval, by)).toMatch(/^403 .* restricts who can dismiss/);
  expect(await dismiss(byJob, "ada")).toMatch(/^200/);
  await restrict({ teams: ["core"] });
  expect(await dismiss(approval, "bo")).toMatch(/^200/);
  expect(await standing()).toEqual([]);

  await world.must("PUT /orgs/acme/interaction-limits", { body: { limit: "collaborators_only" } });
  expect(await refusal("cy", { event: "APPROVE" })).toMatch(/^422 Only collaborators/);
  await world.must(`PUT ${widgets}/issues/1/lock`);
  expect(await refusal("dee", { event: "APPROVE" })).toMatch(/^403 .* locked/);
  await world.must(`PATCH ${widgets}`, { body: { archived: true } });
  expect(await refusal("ada", { event: "APPROVE" })).toMatch(/^403 .*archived/);
});

test("an approval goes stale with the diff or the base, where a rule says so", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const lines = Array.from({ length: 20 }, (_, index) => `${index + 1}\n`).join("");
  await putFile(world, widgets, "main", "topic.txt", lines);
  const { head } = await addPull(world, { text: `${lines}more\n` });
  await review(world, "ada", "APPROVE");
  await review(world, "cy", "REQUEST_CHANGES", { body: "No" });
  await putFile(world, widgets, "topic", "a.txt", "a");
  await world.runJobs();
  expect(await states(world)).toEqual(["APPROVED", "CHANGES_REQUESTED"]);

  await pushes.protect({ required_pull_request_reviews: { dismiss_stale_reviews: true } });
  await putFile(world, widgets, "main", "topic.txt", `0\n${lines}`);
  await world.must(`POST ${widgets}/merges`, { body: { base: "topic", head: "main" } });
  await world.runJobs();
  expect(await states(world)).toEqual(["APPROVED", "CHANGES_REQUESTED"]);

  // No job runs from here on: whoever sees the new head sees the dismissal.
  const pending = await review(world, "dee");
  const sha = await putFile(world, widgets, "topic", "a.txt", "b");
  const stale = /^422 This pull request has been updated/;
  expect(await refusalOf(world, `POST ${pull}/reviews/${pending.id}/events`, "dee", { event: "APPROVE" })).toMatch(
    stale,
  );
  expect(await refusalOf(world, `POST ${pull}/reviews`, "ada", { event: "APPROVE", commit_id: head.sha })).toMatch(
    stale,
  );
  expect(await states(world)).toEqual(["DISMISSED", "CHANGES_REQUESTED"]);

  expect((await review(world, "ada", "APPROVE")).commit_id).toBe(sha);
  await putFile(world, widgets, "topic", "a.txt", "c");
  expect(await refusalOf(world, `PUT ${pull}/merge`, "bo", {})).toMatch(/^405 .*approving review/);

  await review(world, "ada", "APPROVE");
  await pushes.create("heads/release");
  const parameters = {
    dismiss_stale_reviews_on_push: true,
    require_code_owner_review: false,
    require_last_push_approval: false,
    required_approving_review_count: 1,
    required_review_thread_resolution: false,
  };
  await pushes.ruleset([{ type: "pull_request", parameters }]);
  await world.must(`PATCH ${pull}`, { body: { base: "release" } });
  expect(await states(world)).toEqual(["DISMISSED", "CHANGES_REQUESTED", "DISMISSED", "DISMISSED"]);
});
