import { walkHistory } from "../../../git/history.ts";
import type { Db } from "../../../kernel/db.ts";
import { accountsByAddress } from "../../accounts/index.ts";
import { recordContributors } from "../../repos/index.ts";

/** Other writes wait for this walk. */
const commitsRead = 20;

/** For `author_association`: notes the authors of the newest commits that a move of the default branch brings. */
export async function recordAuthors(db: Db, repoId: number, before: string | null, after: string): Promise<void> {
  const addresses: string[] = [];
  const unseenParents = async ({ parents }: { parents: string[] }): Promise<string[]> =>
    parents.filter((sha) => sha !== before).slice(0, 2);
  for await (const { author } of walkHistory(db, repoId, [after], undefined, unseenParents)) {
    if (addresses.push(author.email) === commitsRead) break;
  }
  const authorIds = [...(await accountsByAddress(db, addresses)).values()].map(({ id }) => id);
  await recordContributors(db, repoId, authorIds);
}
