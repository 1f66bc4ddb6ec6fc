import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { missing } from "../../../kernel/errors.ts";
import { findAccount } from "../../accounts/index.ts";
import type { Part } from "./tables.ts";

/** Replaces an advisory's collaborators, or its credits. */
export async function setParts(
  db: Db,
  advisory_id: number,
  field: "collaborating_users" | "credits",
  named: { login: string; type: Part }[] | Schemas["AdvisoryCredits"],
): Promise<void> {
  const all = db.deleteFrom("repo_advisory_people").where("advisory_id", "=", advisory_id);
  await all.where("part", field === "credits" ? "!=" : "=", "collaborator").execute();
  for (const { login, type: part } of named ?? []) {
    const user = await findAccount(db, login);
    if (!user || user.type === "Organization") throw missing(field, `user "${login.slice(0, 100)}"`);
    await db
      .insertInto("repo_advisory_people")
      .values({ advisory_id, user_id: user.id, part })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function setTeams(db: Db, advisory_id: number, teamIds: number[]): Promise<void> {
  await db.deleteFrom("repo_advisory_teams").where("advisory_id", "=", advisory_id).execute();
  const rows = [...new Set(teamIds)].map((team_id) => ({ advisory_id, team_id }));
  if (rows.length > 0) await db.insertInto("repo_advisory_teams").values(rows).execute();
}
