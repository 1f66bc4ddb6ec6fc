import type { Schemas } from "@forgeline/contract";
import { walkHistory } from "../../../git/history.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { timestamp } from "../../../platform/clock.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { repoRole } from "../../access/index.ts";
import { type Account, ownsAddress, personOf } from "../../accounts/index.ts";
import { findOrgRole } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { InteractionLimit } from "../tables.ts";

type Group = Schemas["InteractionGroup"];

const dayMilliseconds = 86_400_000;
const daysOf = { one_day: 1, three_days: 3, one_week: 7, one_month: 30, six_months: 180 };
/** Any stranger can cause this search, and other writes wait for it. */
const commitsSearched = 2000;

const groupNames: Record<Group, string> = {
  existing_users: "existing users",
  contributors_only: "prior contributors",
  collaborators_only: "collaborators",
};

const limitOf = compileOnce((db: Db, { orgId }: { orgId: number }) =>
  db.selectFrom("interaction_limits").selectAll().where("org_id", "=", orgId),
);

export async function activeLimit(db: Db, orgId: number, now: string): Promise<InteractionLimit | undefined> {
  return (await limitOf(db, { orgId })).find(({ expires_at }) => expires_at > now);
}

export function setInteractionLimit(
  { db, now }: WriteContext,
  orgId: number,
  admits: Group,
  expiry: keyof typeof daysOf,
): Promise<InteractionLimit> {
  const values = { admits, expires_at: timestamp(Date.parse(now) + daysOf[expiry] * dayMilliseconds) };
  return db
    .insertInto("interaction_limits")
    .values({ org_id: orgId, ...values })
    .onConflict((conflict) => conflict.column("org_id").doUpdateSet(values))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function removeInteractionLimit({ db }: WriteContext, orgId: number): Promise<void> {
  await db.deleteFrom("interaction_limits").where("org_id", "=", orgId).execute();
}

async function hasContributed({ db, actor }: WriteContext<Account>, repo: Repo): Promise<boolean> {
  const tip = await readRef(db, repo.id, branchRef(repo.default_branch));
  const person = await personOf(db, actor);
  let searched = 0;
  for await (const { author } of walkHistory(db, repo.id, tip ? [tip] : [])) {
    if (ownsAddress(person, author.email)) return true;
    if (++searched === commitsSearched) break;
  }
  return false;
}

async function isAdmitted(tx: WriteContext<Account>, repo: Repo, group: Group): Promise<boolean> {
  const { db, actor, now } = tx;
  if (repo.role >= repoRole.write || (await findOrgRole(db, repo.owner_id, actor.id))) return true;
  if (group === "collaborators_only") return false;
  if (group === "existing_users" && Date.parse(now) - Date.parse(actor.created_at) >= dayMilliseconds) return true;
  return repo.role > repoRole.none || hasContributed(tx, repo);
}

/** Call it before saving any text that a user writes on a repository. */
export async function assertMayInteract(tx: WriteContext<Account>, repo: Repo): Promise<void> {
  const { db, now } = tx;
  const limit = repo.private ? undefined : await activeLimit(db, repo.owner_id, now);
  if (!limit || (await isAdmitted(tx, repo, limit.admits))) return;
  const message = `Only ${groupNames[limit.admits]} can interact with this repository until ${limit.expires_at}.`;
  throw new Invalid({ field: "base", code: "unprocessable", message });
}
