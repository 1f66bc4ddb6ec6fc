import type { Db } from "../../kernel/db.ts";
import { packGone } from "./chunks.ts";
import type { Pack, PackEntry } from "./tables.ts";

/** All of a stored pack's entries, in the order of their ids. It throws if the pack is deleted meanwhile. */
export async function* entryPages<Column extends Exclude<keyof PackEntry, "sha">>(
  db: Db,
  pack: Pack,
  columns: Column[],
  pageSize = 5000,
): AsyncGenerator<Pick<PackEntry, "sha" | Column>[]> {
  const selected: (keyof PackEntry)[] = ["sha", ...columns];
  const entries = db.selectFrom("git_pack_objects").select(selected).where("pack_id", "=", pack.id);
  for (let left = pack.object_count, last: Buffer = Buffer.alloc(0); left > 0; left -= pageSize) {
    const page = await entries.where("sha", ">", last).orderBy("sha").limit(pageSize).execute();
    if (page.length < Math.min(left, pageSize)) throw packGone();
    yield page;
    last = page.at(-1)?.sha ?? last;
  }
}
