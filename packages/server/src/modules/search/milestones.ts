import type { Db } from "../../kernel/db.ts";
import { countRows, type Page, type Paged, paginate, type Select } from "../../platform/db/paging.ts";
import { type Milestone, selectRepoMilestones } from "../issues/index.ts";
import { contains } from "./query/conditions.ts";

/** A repository's milestones whose title has the text, the earliest due first. */
export async function searchMilestones(
  db: Db,
  repoId: number,
  { text, state }: { text: string; state: Milestone["state"] },
  page: Page,
): Promise<Paged<Milestone> & { counts: Record<Milestone["state"], number> }> {
  const inState = (wanted: Milestone["state"]): Select<Milestone> =>
    selectRepoMilestones(db, repoId, { state: wanted, sort: "due_on", direction: "asc" }).where(
      contains("title", text),
    );
  const counts = { open: await countRows(inState("open")), closed: await countRows(inState("closed")) };
  return { ...(await paginate(inState(state), page)), counts };
}
