import { sql } from "kysely";
import { commitsBeyond, walkHistory } from "../../../git/history.ts";
import { readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { missing } from "../../../kernel/errors.ts";
import { tagRef } from "../tables.ts";

const maxCommits = 10_000;

/** The commits that some notes cover, and the tag at which they start, if there is one. */
export interface NotesRange {
  previousTag?: string;
  commits: string[];
}

export async function rangeSince(db: Db, repoId: number, tip: string, previousTag: string): Promise<NotesRange> {
  const base = await readRef(db, repoId, tagRef(previousTag));
  if (!base) throw missing("previous_tag_name", `tag named "${previousTag}"`);
  const commits = await commitsBeyond(db, repoId, tip, [base]);
  return { previousTag, commits: commits.slice(0, maxCommits).map(({ sha }) => sha) };
}

/** Starts at the nearest full release in the history, or else at the nearest prerelease. `tag` itself does not count. */
export async function rangeSinceLastRelease(db: Db, repoId: number, tip: string, tag: string): Promise<NotesRange> {
  const released = await db
    .selectFrom("releases")
    .innerJoin("git_refs", (join) =>
      join
        .onRef("git_refs.repo_id", "=", "releases.repo_id")
        .on("git_refs.name", "=", sql<string>`'refs/tags/' || published_tag`),
    )
    .select(["sha", "tag_name", "prerelease"])
    .where("releases.repo_id", "=", repoId)
    .where("published_tag", "!=", tag)
    .orderBy("prerelease", "desc")
    .orderBy("releases.id")
    .execute();
  // Of the releases of one commit, the last in that order wins.
  const byCommit = new Map(released.map((release) => [release.sha, release]));
  const commits: string[] = [];
  let prerelease: string | undefined;
  for await (const { sha } of walkHistory(db, repoId, [tip])) {
    const release = byCommit.get(sha);
    if (release && !release.prerelease) return rangeSince(db, repoId, tip, release.tag_name);
    prerelease ??= release?.tag_name;
    if (commits.push(sha) === maxCommits) break;
  }
  return prerelease ? rangeSince(db, repoId, tip, prerelease) : { commits };
}
