import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";

const issues = "/repos/acme/widgets/issues";

test("types, sub-issues and dependencies, but nothing of another private repository", async () => {
  const { hear, send } = await listening("/repos/acme/widgets");
  await send(`POST ${issues}`, { title: "Whole", type: "Bug" });
  await send(`PATCH ${issues}/1`, { type: null });
  await send(`POST ${issues}`, { title: "Part" });
  await send("POST /repos/acme/vault/issues", { title: "Hidden" });
  const [, typed, untyped] = await hear("issues.opened", "issues.typed", "issues.untyped", "issues.opened");
  expect([typed.type.name, untyped.type.name, untyped.issue.type]).toEqual(["Bug", "Bug", null]);

  for (const id of [3, 2]) {
    await send(`POST ${issues}/1/sub_issues`, { sub_issue_id: id });
    await send(`POST ${issues}/1/dependencies/blocked_by`, { issue_id: id });
  }
  expect(
    await hear(
      "sub_issues.sub_issue_added",
      "sub_issues.parent_issue_added",
      "issue_dependencies.blocked_by_added",
      "issue_dependencies.blocking_added",
    ),
  ).toMatchObject([
    {
      parent_issue: { number: 1, sub_issues_summary: { total: 1 } },
      sub_issue_id: 2,
      sub_issue_repo: { name: "widgets" },
    },
    { parent_issue_id: 1, sub_issue: { parent_issue_url: expect.stringContaining(`${issues}/1`) } },
    { blocked_issue: { issue_dependencies_summary: { blocked_by: 1 } }, blocking_issue_id: 2 },
    { blocked_issue_id: 1, blocking_issue: { number: 2 } },
  ]);

  await send(`DELETE ${issues}/1/sub_issue`, { sub_issue_id: 2 });
  await send(`DELETE ${issues}/1/dependencies/blocked_by/2`);
  await hear(
    "sub_issues.sub_issue_removed",
    "sub_issues.parent_issue_removed",
    "issue_dependencies.blocked_by_removed",
    "issue_dependencies.blocking_removed",
  );
});
