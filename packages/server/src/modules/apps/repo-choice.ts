import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { Viewer } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import { ownedRepo } from "../repos/index.ts";

const maxChosenRepos = 500;

export function assertChoiceSize(names: string[]): void {
  if (names.length > 0 && names.length <= maxChosenRepos) return;
  throw new Invalid({ field: "repositories", message: `Choose from 1 to ${maxChosenRepos} repositories, or all.` });
}

/** The repositories that a user names for a token. One that they cannot see does not exist. */
export async function chosenRepoIds(db: Db, viewer: Viewer, owner: Account, names: string[]): Promise<number[]> {
  assertChoiceSize(names);
  const ids: number[] = [];
  for (const name of names) ids.push((await ownedRepo(db, viewer.visibility, owner, name, "repositories")).id);
  return ids;
}
