import { sql } from "kysely";
import { expect, test } from "vitest";
import { startWorld } from "../../test-support/index.ts";
import { repoAdvisories } from "./repo-advisories.ts";

test("repositories that follow a stored configuration take private reports if it says so", async () => {
  const world = await startWorld();
  const configurations = "/orgs/acme/code-security/configurations";
  const states = { widgets: "enabled", vault: "disabled" };
  for (const [name, private_vulnerability_reporting] of Object.entries(states)) {
    const { id } = await world.must(`POST ${configurations}`, { body: { name, private_vulnerability_reporting } });
    const selected_repository_ids = [(await world.must(`GET /repos/acme/${name}`)).id];
    await world.must(`POST ${configurations}/${id}/attach`, { body: { scope: "selected", selected_repository_ids } });
  }
  async function migrated(diverged) {
    await world.write(async (db) => {
      for (const table of ["repo_advisory_teams", "repo_advisory_people", "repo_advisories"])
        await sql`drop table ${sql.table(table)}`.execute(db);
      await db.updateTable("repos").set({ security_features: 0, security_diverged: diverged }).execute();
      await repoAdvisories(db);
    });
    const read = async (name) => (await world.must(`GET /repos/acme/${name}/private-vulnerability-reporting`)).enabled;
    return [await read("widgets"), await read("vault")];
  }
  expect(await migrated(0)).toEqual([true, false]);
  expect(await migrated(1)).toEqual([false, false]);
});
