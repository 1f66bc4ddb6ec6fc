import { describeObjects } from "../../git/objects.ts";
import type { Db } from "../../kernel/db.ts";

export type Refs = { name: string; sha: string }[];

/** An archive holds just what these lead to: the refs, and those commits named by its records that exist. */
export async function withKeptCommits(
  { db, repo, commits }: { db: Db; repo: { id: number }; commits: Set<string> },
  refs: Refs,
): Promise<Refs> {
  const stored = await describeObjects(db, repo.id, [...commits]);
  return [
    ...refs,
    ...[...commits].filter((sha) => stored.get(sha)?.type === "commit").map((sha) => ({ name: sha, sha })),
  ];
}
