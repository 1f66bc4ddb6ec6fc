import { batches } from "../../domain/db.ts";
import { Invalid } from "../../domain/errors.ts";
import { selectRepos } from "../../domain/repositories/lookup.ts";
import type { Editor } from "./store.ts";

/** Those of the ids that are of the organization's repositories, as far as the caller sees them. */
export const visibleAmong = ({ db, viewer, org }: Editor, ids: number[]) =>
  selectRepos(db, viewer.sight)
    .clearSelect()
    .select("repos.id")
    .where("repos.owner_id", "=", org.id)
    .where("repos.id", "in", ids);

/** The ids that a body names in `field`, in batches. Each must be of a repository of the organization. */
export async function checkedBatches(editor: Editor, field: string, ids: number[]): Promise<number[][]> {
  const slices = [...batches([...new Set(ids)])];
  for (const slice of slices) {
    const rows = await visibleAmong(editor, slice).execute();
    if (rows.length === slice.length) continue;
    const stray = slice.find((id) => !rows.some((row) => row.id === id));
    const message = `${stray} is not the id of one of the organization's repositories that this token can see.`;
    throw new Invalid({ field, code: "invalid", message });
  }
  return slices;
}
