import type { Db } from "../../../kernel/db.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { findCodeOwners } from "./file.ts";
import { decidingRules } from "./match.ts";
import { type OwnedRepo, type OwningTeam, resolveOwners } from "./resolve.ts";

/** An approval by one of the users, or by a member of one of the teams, stands for the group. It is never empty. */
export interface OwnerGroup {
  users: AccountRef[];
  teams: OwningTeam[];
}

const distinct = <Owner extends { id: number }>(names: string[], known: Map<string, Owner>): Owner[] =>
  [...new Map(names.flatMap((name) => known.get(name) ?? []).map((owner) => [owner.id, owner])).values()].sort(
    (a, b) => a.id - b.id,
  );

/**
 * The distinct groups that own the paths, by the CODEOWNERS of the base commit and today's access. Give both paths of a
 * renamed file. It throws `Invalid` if matching takes seconds, so call it outside a transaction where you can.
 */
export async function codeOwnersOf(
  db: Db,
  repo: OwnedRepo,
  base: string,
  paths: Iterable<string>,
): Promise<OwnerGroup[]> {
  const file = await findCodeOwners(db, repo.id, base);
  if (!file) return [];
  const rules = await decidingRules(file.rules, paths);
  const known = await resolveOwners(db, repo, [...new Set(rules.flatMap(({ owners }) => owners))]);
  const groups = new Map<string, OwnerGroup>();
  for (const { owners } of rules) {
    const [users, teams] = [distinct(owners, known.users), distinct(owners, known.teams)];
    if (users.length + teams.length > 0)
      groups.set(`${users.map(({ id }) => id)} ${teams.map(({ id }) => id)}`, { users, teams });
  }
  return [...groups.values()];
}
