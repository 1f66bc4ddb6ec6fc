import { nameKey } from "../../../kernel/db.ts";
import { Invalid, missing } from "../../../kernel/errors.ts";
import {
  addComment,
  addLabel,
  addMilestone,
  editIssue,
  editLabel,
  findIssue,
  findLabel,
  type Issue,
  type Milestone,
  openIssue,
} from "../../../modules/issues/index.ts";
import type { SeedCursor } from "../cursor.ts";
import type { People } from "./people.ts";
import type { Conversation, Work } from "./schema.ts";

/** What the entries of one repository share. */
export interface Project {
  people: People;
  milestones: Milestone[];
}

/** An entry with the name of a default label changes that one. */
export async function seedLabels(entries: Work["labels"], people: People, cursor: SeedCursor): Promise<void> {
  const { tx, repo } = await people.maintainer();
  const listed = new Set<number>();
  await cursor.each("labels", entries, async (entry) => {
    const known = await findLabel(tx.db, repo.id, entry.name);
    const label = await (known && !listed.has(known.id) ? editLabel(tx, known, entry) : addLabel(tx, repo.id, entry));
    listed.add(label.id);
  });
}

export async function seedMilestone(entry: Work["milestones"][number], people: People): Promise<Milestone> {
  const { tx, repo } = await people.maintainer();
  return addMilestone(tx, repo.id, entry);
}

/** Titles that differ only in case can both exist. */
function milestoneTitled(milestones: Milestone[], wanted: string): Milestone {
  const milestone =
    milestones.find(({ title }) => title === wanted) ??
    milestones.find(({ title }) => nameKey(title) === nameKey(wanted));
  if (!milestone) throw missing("milestone", `milestone "${wanted}"`);
  return milestone;
}

/** The maintainer edits it, as the labels, assignees and milestone of an author without triage access would be ignored. */
export async function editAsMaintainer(
  people: People,
  { id }: Issue,
  changes: Parameters<typeof editIssue>[4],
): Promise<void> {
  const { tx, viewer, repo } = await people.maintainer();
  await editIssue(tx, viewer.visibility, repo, await findIssue(tx.db, repo.id, "id", id), changes);
}

/** What issues and pull requests have in common, once they are open. */
export async function seedConversation(
  entry: Conversation,
  issue: Issue,
  { people, milestones }: Project,
  cursor: SeedCursor,
): Promise<void> {
  const { labels, assignees } = entry;
  const milestone = entry.milestone === undefined ? undefined : milestoneTitled(milestones, entry.milestone).number;
  if (milestone || labels.length + assignees.length > 0)
    await editAsMaintainer(people, issue, { labels, assignees, milestone });
  await cursor.each("comments", entry.comments, async ({ author, body }) => {
    const { tx, viewer, repo } = await people.reader(author);
    await addComment(tx, viewer.visibility, repo, issue, body);
  });
}

/** A key that its entry's state would leave without effect is a mistake. */
export function assertOnlyIn<Entry extends { state: string }>(
  entry: Entry,
  state: Entry["state"],
  keys: (keyof Entry & string)[],
): void {
  const field = entry.state === state ? undefined : keys.find((key) => entry[key] !== undefined);
  if (field) throw new Invalid({ field, message: `This needs "state: ${state}".` });
}

export async function seedIssue(entry: Work["issues"][number], project: Project, cursor: SeedCursor): Promise<void> {
  assertOnlyIn(entry, "closed", ["state_reason"]);
  const { title, body, type, state, state_reason } = entry;
  const { tx, viewer, repo } = await project.people.reader(entry.author);
  const { issue } = await openIssue(tx, viewer.visibility, repo, { title, body });
  await seedConversation(entry, issue, project, cursor);
  if (type !== undefined) {
    if (repo.owner_type !== "Organization")
      throw new Invalid({ field: "type", message: "Only an organization has issue types." });
    await editAsMaintainer(project.people, issue, { type });
  }
  if (state === "closed") await editAsMaintainer(project.people, issue, { state, state_reason });
}
