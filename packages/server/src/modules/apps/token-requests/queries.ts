import { sql } from "kysely";
import type { Db, Flag } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import { type Visibility, visibleTo } from "../../access/index.ts";
import type { AccountRef } from "../../accounts/index.ts";
import type { Org } from "../../orgs/index.ts";
import { type Repo, selectRepos } from "../../repos/index.ts";
import type { Token } from "../tables.ts";
import { asksForRepo, conditionsOf, type TokenRequestFilters } from "./filters.ts";

type Approval = "pending" | "approved";

/** A request, or a grant. Either has the id of its token. */
export interface OrgToken
  extends Pick<Token, "id" | "name" | "actor_id" | "permissions" | "selected" | "expires_at">,
    Omit<AccountRef, "id"> {
  reason: string | null;
  last_used_at: string | null;
  /** When it was approved, or else made. */
  since: string;
  names_repos: Flag;
}

const tokensIn = (db: Db, org: Org, approval: Approval) =>
  db
    .selectFrom("tokens")
    .where("tokens.resource_owner_id", "=", org.id)
    .where("tokens.approval", "=", approval)
    .where("tokens.kind", "=", "fine-grained");

export function orgTokens(
  db: Db,
  org: Org,
  approval: Approval,
  filters: TokenRequestFilters,
  page: Page,
): Promise<Paged<OrgToken>> {
  const namesRepos = sql<Flag>`case when exists (select 1 from token_repos t where t.token_id = tokens.id) then 1 else 0 end`;
  const since = sql<string>`coalesce(token_requests.approved_at, tokens.created_at)`;
  const query = tokensIn(db, org, approval)
    .innerJoin("accounts", "accounts.id", "tokens.actor_id")
    .leftJoin("token_requests", "token_requests.token_id", "tokens.id")
    .select(["tokens.id", "tokens.name", "actor_id", "permissions", "selected", "expires_at"])
    .select(["login", "type", "site_admin", "token_requests.reason", "token_requests.last_used_at"])
    .select([namesRepos.as("names_repos"), since.as("since")])
    .where((eb) => eb.and(conditionsOf(org, filters)))
    .orderBy(since, filters.direction)
    .orderBy("tokens.id", filters.direction);
  return paginate(query, page);
}

/** Those of the ids that are not the organization's tokens in this state. */
export async function unknownTokens(db: Db, org: Org, approval: Approval, ids: number[]): Promise<number[]> {
  const known = await tokensIn(db, org, approval).select("id").where("id", "in", ids).execute();
  return [...new Set(ids)].filter((id) => !known.some((token) => token.id === id));
}

export interface RequestedRepo extends Repo {
  /** Whether the reviewer may see it anywhere else. */
  visible: Flag;
}

/** Includes repositories that the reviewer cannot see: a reviewer must know all that an approval would open. */
export async function requestedRepos(
  db: Db,
  reviewer: Visibility,
  org: Org,
  approval: Approval,
  id: number,
  page: Page,
): Promise<Paged<RequestedRepo>> {
  found(await tokensIn(db, org, approval).select("id").where("id", "=", id).executeTakeFirst());
  const query = selectRepos(db, reviewer)
    .clearWhere()
    .innerJoin("tokens", (join) => join.on("tokens.id", "=", id).on(asksForRepo))
    .select(sql<Flag>`case when ${visibleTo(reviewer)} then 1 else 0 end`.as("visible"))
    .orderBy("repos.id");
  return paginate(query, page);
}
