// The repositories that are selected for an organization's value.
import type { Sight } from "../access/sight.ts";
import type { Db } from "../db.ts";
import { Conflict, Invalid } from "../errors.ts";
import type { Org } from "../organizations.ts";
import { clearSelection, replaceSelection, type Selection } from "../repositories/selection.ts";
import type { ValueKind, Visibility } from "./kind.ts";

interface Shared {
  id: number;
  visibility: Visibility | null;
}

export function selectionOf({ selections }: ValueKind, { id }: Shared, org: Org): Selection {
  return { table: selections, id, orgId: org.id };
}

/** The selection of a value whose visibility gives it one. */
export function activeSelection(kind: ValueKind, value: Shared, org: Org): Selection {
  if (value.visibility === "selected") return selectionOf(kind, value, org);
  const noun = kind.noun.toLowerCase();
  throw new Conflict(`Repositories can be selected only while the visibility of the ${noun} is "selected".`);
}

/** Makes the selection follow a value that was just saved. Without `repoIds`, a selection that applies is kept. */
export async function settleSelection(
  db: Db,
  sight: Sight,
  selection: Selection,
  { visibility }: Shared,
  repoIds: (number | string)[] | undefined,
): Promise<void> {
  if (visibility === "selected") return repoIds && replaceSelection(db, sight, selection, repoIds);
  if (!repoIds?.length) return clearSelection(db, selection);
  const message = 'selected_repository_ids is allowed only when the visibility is "selected".';
  throw new Invalid({ field: "selected_repository_ids", code: "invalid", message });
}
