import { expect, test } from "vitest";
import { listening } from "../../../test-support/listening.ts";

test("a repository's ruleset and an organization's, with what an edit changed", async () => {
  const { hear, send } = await listening();
  const ref_name = { include: ["~ALL"], exclude: [] };
  const checks = (strict) => ({
    type: "required_status_checks",
    parameters: { strict_required_status_checks_policy: strict, required_status_checks: [{ context: "ci" }] },
  });
  const fields = { name: "Old", enforcement: "active", rules: [{ type: "deletion" }, checks(false)] };
  const own = await send("POST /repos/acme/widgets/rulesets", { ...fields, conditions: { ref_name } });
  const conditions = { ref_name, repository_name: { include: ["~ALL"] } };
  const parent = await send("POST /orgs/acme/rulesets", { ...fields, conditions });
  const [ofRepo, ofOrg] = await hear("repository_ruleset.created", "repository_ruleset.created");
  expect(ofRepo).toMatchObject({ repository: { name: "widgets" }, repository_ruleset: { id: own.id, ...fields } });
  expect([ofOrg.repository, ofOrg.repository_ruleset]).toEqual([undefined, parent]);

  const narrower = { ref_name: { ...ref_name, exclude: ["refs/heads/wip"] } };
  const edit = { name: "New", conditions: narrower, rules: [checks(true), { type: "creation" }] };
  await send(`PUT ${own._links.self.href}`, edit);
  await send(`PUT ${own._links.self.href}`, edit);
  await send(`DELETE ${parent._links.self.href}`);
  const [edited, deleted] = await hear("repository_ruleset.edited", "repository_ruleset.deleted");
  expect(edited.changes).toEqual({
    name: { from: "Old" },
    conditions: { added: [], deleted: [], updated: [{ condition: narrower, changes: { exclude: { from: [] } } }] },
    rules: {
      added: [{ type: "creation" }],
      deleted: [{ type: "deletion" }],
      updated: [{ rule: checks(true), changes: { configuration: { from: JSON.stringify(checks(false).parameters) } } }],
    },
  });
  expect(deleted.repository_ruleset).toEqual(parent);
});
