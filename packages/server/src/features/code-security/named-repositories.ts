import { Invalid } from "../../domain/errors.ts";
import { firstUnknown } from "../../domain/named-lists.ts";
import { selectableIds } from "../../domain/repositories/selection.ts";
import type { Editor } from "./store.ts";

/** Each of the ids that a body names in `field` must be of a repository of the organization. */
export async function assertOwnRepos({ db, viewer, org }: Editor, field: string, ids: number[]): Promise<void> {
  const stray = await firstUnknown(ids, selectableIds(db, viewer.sight, org.id), "repos.id");
  if (stray === undefined) return;
  const message = `${stray} is not the id of one of the organization's repositories that this token can see.`;
  throw new Invalid({ field, code: "invalid", message });
}
