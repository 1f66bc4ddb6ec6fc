// The only code that gives out a secret's value.

import type { Db } from "../../../kernel/db.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { loadBoxOpener } from "../../../platform/crypto/sealed-box.ts";
import type { Holder } from "../../environments/index.ts";
import type { Repo } from "../../repos/index.ts";
import { availableTo, mostSpecificByName } from "../availability.ts";
import { storedName } from "../kind.ts";
import { findKey, pairOf } from "./keys.ts";
import type { SecretScope } from "./scope.ts";
import { secretKind, selectSecrets } from "./secrets.ts";

/** The names and values of secrets that are all in one scope. Without any, libsodium is not loaded. */
async function openAll(
  db: Db,
  masterKey: MasterKey,
  scope: SecretScope,
  secrets: { name: string; sealed_value: Buffer }[],
): Promise<[name: string, value: string][]> {
  if (secrets.length === 0) return [];
  const key = await findKey(db, scope);
  const pair = key && pairOf(key, masterKey);
  const openBox = await loadBoxOpener();
  return secrets.map(({ name, sealed_value }) => {
    const value = pair && openBox(sealed_value, pair);
    if (!value) throw new Error(`The secret ${name} does not open with the key that it was stored for.`);
    return [name, Buffer.from(value).toString()];
  });
}

/** The value of one secret, if the scope holds that name in any letter case. */
export async function openSecret(
  db: Db,
  masterKey: MasterKey,
  scope: SecretScope,
  name: string,
): Promise<string | undefined> {
  const named = selectSecrets(db, scope).select(["name", "sealed_value"]).where("name", "=", storedName(name));
  return (await openAll(db, masterKey, scope, await named.execute()))[0]?.[1];
}

/** The secrets that a job gets, by name. An environment's beats the repository's, which beats the organization's. */
export async function secretsFor(
  db: Db,
  masterKey: MasterKey,
  repo: Pick<Repo, "id" | "owner_id" | "private">,
  environmentId: number | null,
): Promise<Record<string, string>> {
  const forWorkflows = db.selectFrom("secrets").selectAll().where("product", "=", "actions");
  const rows = await forWorkflows
    .where(availableTo(secretKind, repo, environmentId))
    .orderBy("id")
    .execute();
  const secrets = mostSpecificByName(rows);
  const holders: Holder[] = [
    { column: "org_id", id: repo.owner_id },
    { column: "repo_id", id: repo.id },
  ];
  if (environmentId !== null) holders.push({ column: "environment_id", id: environmentId });
  const opened = [];
  for (const holder of holders) {
    const own = secrets.filter((secret) => secret[holder.column] === holder.id);
    opened.push(...(await openAll(db, masterKey, { holder, product: "actions" }, own)));
  }
  return Object.fromEntries(opened);
}

/** Only the environment's own, by name. */
export async function secretsOfEnvironment(db: Db, masterKey: MasterKey, id: number): Promise<Record<string, string>> {
  const scope: SecretScope = { holder: { column: "environment_id", id }, product: "actions" };
  const secrets = await selectSecrets(db, scope).select(["name", "sealed_value"]).orderBy("name").execute();
  return Object.fromEntries(await openAll(db, masterKey, scope, secrets));
}
