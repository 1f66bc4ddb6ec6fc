import type { Db } from "../../../kernel/db.ts";
import { loadReleaseDetails, type Release, type ReleaseDetails } from "../../releases/index.ts";
import type { EventRow } from "./tables.ts";

export interface FeedReleases {
  byId: Map<number, Release>;
  details: ReleaseDetails;
}

export async function loadFeedReleases(db: Db, events: EventRow[]): Promise<FeedReleases> {
  const ids = events.flatMap(({ type, payload }): number[] =>
    type === "ReleaseEvent" ? [JSON.parse(payload).release_id] : [],
  );
  const rows = ids.length === 0 ? [] : await db.selectFrom("releases").selectAll().where("id", "in", ids).execute();
  const published = rows.filter(({ draft }) => !draft);
  return { byId: new Map(published.map((row) => [row.id, row])), details: await loadReleaseDetails(db, published) };
}

/** For a release that is deleted or is a draft again, so that no feed counts it. */
export async function forgetRelease(db: Db, { id, repo_id }: Release): Promise<void> {
  const entry = { repo_id, type: "ReleaseEvent", payload: JSON.stringify({ release_id: id }) } as const;
  await db
    .deleteFrom("events")
    .where((eb) => eb.and(entry))
    .execute();
}
