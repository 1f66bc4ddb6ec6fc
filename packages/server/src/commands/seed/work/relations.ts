import { missing } from "../../../kernel/errors.ts";
import { addBlocker, attachSubIssue, type Issue } from "../../../modules/issues/index.ts";
import { findRepoById, fullName, type InRepo, repoNamed } from "../../../modules/repos/index.ts";
import type { SeedCursor } from "../cursor.ts";
import type { People, Person } from "./people.ts";
import type { Work } from "./schema.ts";

async function issueNamed(
  { tx: { db }, viewer, repo: home }: Person,
  text: string,
  field: string,
): Promise<InRepo<Issue>> {
  const [name, number] = text.includes("#") ? text.split("#") : ["", text];
  const repo = name ? await findRepoById(db, viewer.visibility, (await repoNamed(db, name, field)).id) : home;
  const numbered = db.selectFrom("issues").selectAll().where("number", "=", Number(number));
  const issue = repo && (await numbered.where("repo_id", "=", repo.id).executeTakeFirst());
  if (!repo || !issue) throw missing(field, `issue ${name || fullName(home)}#${number}`);
  return { ...issue, repo };
}

/** Call it once every repository has its issues. They are numbered in the order of their list. */
export async function seedRelations(entries: Work["issues"], people: People, cursor: SeedCursor): Promise<void> {
  await cursor.each("issues", [...entries.entries()], async ([index, { parent, blocked_by }], at) => {
    if (parent === undefined && blocked_by.length === 0) return;
    const person = await people.maintainer();
    const { tx, viewer } = person;
    const own = await issueNamed(person, String(index + 1), "title");
    if (parent !== undefined)
      await at.at(["parent"], async () =>
        attachSubIssue(tx, viewer, { issue: await issueNamed(person, parent, "parent"), other: own }),
      );
    await at.each("blocked_by", blocked_by, async (blocker) =>
      addBlocker(tx, viewer, { issue: own, other: await issueNamed(person, blocker, "blocked_by") }),
    );
  });
}
