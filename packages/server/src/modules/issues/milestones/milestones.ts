import type { Schemas } from "@forgeline/contract";
import { stamps } from "../../../kernel/db.ts";
import { alreadyTaken } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { normalizeTime } from "../../../platform/clock.ts";
import { nextMilestoneNumber } from "../counters.ts";
import { nonBlank } from "../guards.ts";
import type { Milestone } from "../tables.ts";

type Fields = Pick<Milestone, "title" | "description" | "state" | "due_on" | "closed_at">;

const blank: Fields = { title: "", description: null, state: "open", due_on: null, closed_at: null };

function changed(before: Fields, changes: Schemas["MilestoneChanges"], now: string): Fields {
  const { title = before.title, description = before.description } = changes;
  const { state = before.state, due_on = before.due_on } = changes;
  return {
    title: nonBlank(title, "title").trim(),
    description,
    state,
    due_on: due_on && normalizeTime(due_on),
    closed_at: state === "closed" ? (before.closed_at ?? now) : null,
  };
}

export async function addMilestone(
  tx: WriteContext,
  repoId: number,
  input: Schemas["NewMilestone"],
): Promise<Milestone> {
  const { db, actor, now } = tx;
  const fields = changed(blank, input, now);
  const number = await nextMilestoneNumber(db, repoId);
  const row = await db
    .insertInto("milestones")
    .values({ repo_id: repoId, number, creator_id: actor?.id ?? null, ...fields, ...stamps(now) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(alreadyTaken("title", fields.title));
  const milestone = { ...row, open_issues: 0, closed_issues: 0 };
  await tx.emit({ type: "milestone.created", milestone });
  return milestone;
}

export async function editMilestone(
  tx: WriteContext,
  before: Milestone,
  changes: Schemas["MilestoneChanges"],
): Promise<Milestone> {
  const { db, now } = tx;
  const fields = changed(before, changes, now);
  if (Object.entries(fields).every(([name, value]) => value === before[name as keyof Fields])) return before;
  const others = db
    .selectFrom("milestones")
    .select("id")
    .where("repo_id", "=", before.repo_id)
    .where("id", "!=", before.id);
  if (await others.where("title", "=", fields.title).executeTakeFirst()) throw alreadyTaken("title", fields.title)();

  const columns = { ...fields, updated_at: now };
  await db.updateTable("milestones").set(columns).where("id", "=", before.id).execute();
  const milestone = { ...before, ...columns };
  await tx.emit({ type: "milestone.updated", milestone, before });
  return milestone;
}

export async function dropMilestone(tx: WriteContext, milestone: Milestone): Promise<void> {
  await tx.db.deleteFrom("milestones").where("id", "=", milestone.id).execute();
  await tx.emit({ type: "milestone.deleted", milestone });
}
