import type { Schemas } from "@forgeline/contract";
import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { type Db, nameKey, type Tables } from "../../../kernel/db.ts";
import { found, Invalid, NotFound } from "../../../kernel/errors.ts";
import type { Context } from "../../../kernel/http/handler.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { featureBits, type Repo } from "../../repos/index.ts";
import { scanScopeOf } from "../../secret-scanning/index.ts";
import type { SecretAlert } from "./tables.ts";

type Alerts = SelectQueryBuilder<Tables, "secret_alerts", SecretAlert>;

export const selectAlerts = (db: Db): Alerts => db.selectFrom("secret_alerts").selectAll();

export function alertsOf(db: Db, repo: Repo): Alerts {
  if (!scanScopeOf(repo.security_features)) throw new NotFound("Secret scanning is disabled on this repository.");
  return selectAlerts(db).where("repo_id", "=", repo.id);
}

export const loadAlert = async (db: Db, repo: Repo, number: number): Promise<SecretAlert> =>
  found(await alertsOf(db, repo).where("number", "=", number).executeTakeFirst());

/** Only the server's own tokens can be checked, and only where the repository asks for it. */
export const validityAt = (now: string): RawBuilder<Schemas["SecretValidity"]> => sql`(case
  when secret_alerts.token_hash is null or not exists (select 1 from repos where repos.id = secret_alerts.repo_id
    and (security_features & ${sql.lit(featureBits.secret_scanning_validity_checks)}) <> 0) then 'unknown'
  when exists (select 1 from tokens where hash = secret_alerts.token_hash
    and (expires_at is null or expires_at > ${now})) then 'active'
  else 'inactive' end)`;

function listed(field: string, text: string, allowed?: string[]): RawBuilder<unknown> {
  const values = text.split(",").map((value) => value.trim());
  const unknown = values.find((value) => allowed && !allowed.includes(value));
  if (unknown === undefined) return sql`(${sql.join(values)})`;
  throw new Invalid({ field, code: "invalid", message: `"${field}" takes a list of ${allowed?.join(", ")}.` });
}

const resolutions = ["false_positive", "wont_fix", "revoked", "used_in_tests", "pattern_edited", "pattern_deleted"];

export function filtered(all: Alerts, query: Context<"listSecretAlerts">["query"], now: string): Alerts {
  const { state, secret_type, resolution, assignee, validity } = query;
  const isAssigned = sql<boolean>`(assignee_id is not null and ${isLiveAccount("assignee_id")})`;
  let alerts = all;
  if (state) alerts = alerts.where("resolution", state === "open" ? "is" : "is not", null);
  if (secret_type) alerts = alerts.where(sql<boolean>`secret_type in ${listed("secret_type", secret_type)}`);
  if (resolution) alerts = alerts.where(sql<boolean>`resolution in ${listed("resolution", resolution, resolutions)}`);
  if (validity) {
    const wanted = listed("validity", validity, ["active", "inactive", "unknown"]);
    alerts = alerts.where(sql<boolean>`${validityAt(now)} in ${wanted}`);
  }
  if (assignee === "*") alerts = alerts.where(isAssigned);
  else if (assignee === "none") alerts = alerts.where(sql<boolean>`not ${isAssigned}`);
  else if (assignee)
    alerts = alerts.where(
      sql<boolean>`assignee_id in (select id from accounts where login_key = ${nameKey(assignee)})`,
    );
  return query.is_publicly_leaked || query.is_multi_repo ? alerts.where(sql<boolean>`1 = 0`) : alerts;
}
