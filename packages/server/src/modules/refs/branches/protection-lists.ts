import { nameKey } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { ActorList, RequiredChecks } from "../../rules/index.ts";
import { resolveActors } from "./actors.ts";
import { applyChecks } from "./input.ts";
import { editProtection } from "./protect.ts";
import { pushersOf, requiredChecksOf } from "./queries.ts";

export interface ListEdit {
  action: "add" | "set" | "remove";
  names: string[];
}

export type PusherKind = "users" | "teams" | "apps";

/** The contract bounds one request, and these what several add up to. */
const limits = { contexts: 500, users: 100, teams: 100, apps: 100 };

function edited<Key>(field: keyof typeof limits, stored: Key[], action: ListEdit["action"], named: Key[]): Key[] {
  if (action === "remove") return stored.filter((key) => !named.includes(key));
  const keys = [...new Set(action === "add" ? [...stored, ...named] : named)];
  if (keys.length > Math.max(limits[field], stored.length))
    throw new Invalid({ field, message: `A branch can list ${limits[field]} ${field} at most.` });
  return keys;
}

/** A check that stays keeps its spelling and its app. */
export async function editRequiredContexts(
  tx: WriteContext,
  repo: Repo,
  branch: string,
  { action, names }: ListEdit,
): Promise<RequiredChecks> {
  const stored = await requiredChecksOf(tx.db, repo, branch);
  const storedKeys = stored.checks.map(({ context }) => nameKey(context));
  const keys = new Set(edited("contexts", storedKeys, action, names.map(nameKey)));
  const { checks } = applyChecks({ checks: stored.checks, contexts: names });
  const statuses = { ...stored, checks: checks.filter(({ context }) => keys.has(nameKey(context))) };
  await editProtection(tx, repo, branch, { statuses });
  return statuses;
}

export async function editPushers(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  branch: string,
  kind: PusherKind,
  { action, names }: ListEdit,
): Promise<ActorList> {
  const { db } = tx;
  const stored = await pushersOf(db, repo, branch);
  // `resolveActors` adds the previous teams that the caller cannot see, which only a replacement needs.
  const previous = action === "set" ? stored : { ...stored, teams: [] };
  const named = await resolveActors({ db, visibility, repo }, "restrictions", { [kind]: names }, previous);
  const list = kind === "apps" ? "bots" : kind;
  const pushers = { ...stored, [list]: edited(kind, stored[list], action, named[list]) };
  await editProtection(tx, repo, branch, { pushers });
  return pushers;
}
