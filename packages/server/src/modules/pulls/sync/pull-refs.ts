import { schedulePrune } from "../../../git/housekeeping/schedule.ts";
import { pullRef } from "../../../git/ref-names.ts";
import { findRef, swapRef } from "../../../git/refs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Pull } from "../tables.ts";

/** Null deletes the ref. This is no push: no rule judges it, and it emits nothing. */
export async function setPullRef(
  { db, now }: WriteContext,
  { repo_id, number }: Pick<Pull, "repo_id" | "number">,
  side: "head" | "merge",
  sha: string | null,
): Promise<void> {
  const name = pullRef(number, side);
  const before = (await findRef(db, repo_id, name)) ?? null;
  if ((before?.sha ?? null) === sha) return;
  await swapRef(db, repo_id, name, { before, after: sha === null ? null : { sha, type: "commit", tag_sha: null } });
  if (before) await schedulePrune(db, repo_id, now);
}
