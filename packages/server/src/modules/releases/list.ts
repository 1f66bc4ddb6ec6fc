import type { Schemas } from "@forgeline/contract";
import { containing } from "../../kernel/graphql/index.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import type { View } from "../../kernel/http/view.ts";
import { type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import { presentRelease } from "./presenters.ts";
import { loadReleaseDetails, type Reader, seesDrafts, selectReleases } from "./queries.ts";

/** Drafts first, and then the newest. `search` is looked for in the name, the tag and the notes. */
export async function pageOfReleases(
  reader: Reader & { view: View },
  page: Page,
  search = "",
): Promise<Paged<Renderable<Schemas["Release"]>>> {
  const { db, repo, view } = reader;
  const visible = selectReleases(db, repo.id, seesDrafts(reader));
  const matching = search ? visible.where(containing(search, "name", "tag_name", "body")) : visible;
  const { rows, total } = await paginate(
    matching.orderBy("draft", "desc").orderBy("created_at", "desc").orderBy("id", "desc"),
    page,
  );
  const details = await loadReleaseDetails(db, rows);
  return { rows: rows.map((release) => presentRelease(release, repo, details, view)), total };
}
