import { expect, test } from "vitest";
import { addPull } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

test("only the start of a very long review is searched for mentions and references", async () => {
  const world = await startWorld();
  const { url, issue_url } = await addPull(world);
  const issue = await world.must(`POST ${widgets}/issues`, { body: { title: "Named too late" } });
  const texts = ["@cy", ...Array(4).fill("x".repeat(65_536)), `@dee #${issue.number}`];
  const comments = texts.map((body) => ({ body, path: "topic.txt", line: 1 }));
  await world.must(`POST ${url}/reviews`, { body: { event: "COMMENT", comments } });
  const events = await world.must(`GET ${issue_url}/events`);
  expect(events.filter(({ event }) => event === "mentioned")).toMatchObject([{ actor: { login: "cy" } }]);
  expect(await world.must(`GET ${issue.timeline_url}`)).toEqual([]);
});

test("a comment on a line of a binary file is refused with the cause", async () => {
  const world = await startWorld();
  const { url } = await addPull(world, { text: "\0" });
  const answer = await world.request(`POST ${url}/comments`, {
    token: "ada",
    body: { body: "Why?", path: "topic.txt", line: 1 },
  });
  expect(answer.body.errors[0].message).toMatch(/topic.txt is binary, too large/);
});
