// Between a deletion and its purge the rows still exist, and no answer may show that. The newest upgrade set has rows
// in every table, and a request for every read of the contract.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, World } from "@forgeline/server/test-support";
import { expect, onTestFinished, test } from "vitest";
import { masterKey, readPart, setsFolder } from "./upgrades/set-files.ts";

const version = Math.max(...readdirSync(setsFolder).map(Number));
const questions = JSON.parse(readPart(version, "answers.json").toString()).store;
const scopes = ["repo", "delete_repo", "user", "notifications", "site_admin", "admin:org", "admin:enterprise"];

/** With a token of eve's, who may see all that ada may, and outlives her. */
async function openSet() {
  const data = scratchFolder();
  writeFileSync(join(data, "forgeline.db"), readPart(version, "store.db"));
  const world = await World.open({ data, masterKey });
  onTestFinished(() => world.close());
  const { id: user_id } = await world.must("POST /admin/users", { body: { login: "eve", email: "eve@example.com" } });
  await world.must("PUT /users/eve/site_admin");
  await world.write(async (db) => {
    for (const table of ["org_members", "enterprise_admins"]) {
      for (const row of await db.selectFrom(table).selectAll().where("user_id", "=", 1).execute()) {
        await db
          .insertInto(table)
          .values({ ...row, user_id })
          .execute();
      }
    }
  });
  await world.runJobs();
  return { world, eve: await world.issue({ kind: "classic", user: "eve", scopes }) };
}

test.each([
  "/repos/acme/widgets",
  "/repos/acme/vault",
  "/orgs/acme",
  "/admin/users/ada",
  "/admin/users/bo",
  "/ext/apps/deploy-bot",
])("every read answers the same before and after the purge of %s", async (path) => {
  const { world, eve } = await openSet();
  async function askAll() {
    const answers = {};
    for (const { line, token, headers } of questions) {
      const asked = { token: token === "ada" && path.endsWith("/ada") ? eve : token, headers };
      const { status, body, text } = await world.request(line, asked);
      answers[line] = { status, body: body ?? text };
    }
    return answers;
  }
  const marks = async () => {
    const db = world.forgeline.services.store.read;
    return (
      db
        .selectFrom("deleted_accounts")
        .select("id")
        // The owner of the gists' repositories is never purged.
        .where("id", ">", 0)
        .unionAll(db.selectFrom("deleted_repos").select("id"))
        .execute()
    );
  };

  await world.must(`DELETE ${path}`, { token: eve });
  const hidden = await askAll();
  expect(await marks()).not.toEqual([]);
  await world.runJobs();
  expect(await marks()).toEqual([]);
  for (const [line, answer] of Object.entries(await askAll())) expect.soft(hidden[line], line).toEqual(answer);
});
