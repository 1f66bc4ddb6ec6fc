import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";

const repo = "/repos/acme/widgets";

test("labels, milestones and locks, and what they do to an issue", async () => {
  const { hear, send } = await listening(repo);
  await send(`POST ${repo}/milestones`, { title: "Soon" });
  await send(`POST ${repo}/milestones`, { title: "Later" });
  await send(`POST ${repo}/issues`, { title: "Wobble", milestone: 1 });
  await hear("milestone.created", "milestone.created", "issues.opened", "issues.milestoned");

  await send(`POST ${repo}/issues/1/labels`, ["speed"]);
  await send(`POST ${repo}/issues/1/labels`, ["speed"]);
  await send(`PATCH ${repo}/issues/1`, { milestone: 2 });
  expect(await hear("label.created", "issues.labeled", "issues.demilestoned", "issues.milestoned")).toMatchObject([
    { label: { name: "speed" } },
    { label: { name: "speed" }, issue: { labels: [{ name: "speed" }], performed_via_github_app: null } },
    { milestone: { title: "Soon", open_issues: 0 } },
    { milestone: { title: "Later", open_issues: 1 } },
  ]);

  await send(`PUT ${repo}/issues/1/lock`, { lock_reason: "spam" });
  await send(`DELETE ${repo}/issues/1/lock`);
  await send(`POST ${repo}/issues/1/assignees`, { assignees: ["bo"] });
  await hear("issues.locked", "issues.unlocked", "issues.assigned");

  await send(`PATCH ${repo}/labels/speed`, { new_name: "pace", description: "Too slow" });
  await send(`DELETE ${repo}/labels/pace`);
  const [edited] = await hear("label.edited", "label.deleted");
  expect(edited.changes).toEqual({ name: { from: "speed" }, description: { from: "" } });

  await send(`PATCH ${repo}/milestones/2`, { title: "Never", state: "closed" });
  await send(`PATCH ${repo}/milestones/2`, { state: "open" });
  await send(`DELETE ${repo}/milestones/2`);
  const [renamed] = await hear("milestone.edited", "milestone.closed", "milestone.opened", "milestone.deleted");
  expect(renamed.changes).toEqual({ title: { from: "Later" } });
});
