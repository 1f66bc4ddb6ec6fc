import { sql } from "kysely";
import { expect, test } from "vitest";
import { outcome, Pushes, widgets } from "../../test-support/ref-rules.ts";
import { repositoryRulesets } from "./repository-rulesets.ts";

test("rulesets, versions and suites survive the upgrade, and no id is used again", async () => {
  const pushes = await Pushes.start({ onSqlite: true });
  const { world } = pushes;
  const path = `/orgs/acme/rulesets/${(await pushes.ruleset([{ type: "creation" }])).id}`;
  await world.must(`PUT ${path}`, { body: { name: "Frozen" } });
  const deleted = await pushes.ruleset([]);
  await world.must(`DELETE /orgs/acme/rulesets/${deleted.id}`);
  await pushes.create("heads/new");
  const read = () =>
    Promise.all([path, `${path}/history`, "/orgs/acme/rulesets/rule-suites/1"].map((one) => world.must(`GET ${one}`)));
  const before = await read();

  await world.write(async (db) => {
    for (const statement of [
      "drop index rulesets_by_org_id_name_key",
      "drop index rulesets_by_repo_id_name_key",
      "alter table rulesets drop column repo_id",
      "create unique index rulesets_by_org_id_name_key on rulesets (org_id, name_key)",
      "drop index rule_suites_by_owner_id_pushed_at_id",
      "drop index rule_suites_by_repo_id_owner_id_pushed_at_id",
      "alter table rule_suites rename column owner_id to org_id",
      "create index rule_suites_by_org_id_pushed_at_id on rule_suites (org_id, pushed_at, id)",
      "create index rule_suites_by_repo_id on rule_suites (repo_id)",
    ]) {
      await sql.raw(statement).execute(db);
    }
    await repositoryRulesets(db);
  });

  expect(await read()).toEqual(before);
  expect(await outcome(pushes.create("heads/new"))).toContain("creations being restricted");
  const own = await world.must(`POST ${widgets}/rulesets`, { body: { name: "Frozen", enforcement: "disabled" } });
  expect(own.id).toBe(deleted.id + 1);
});
