import type { Db } from "../db.ts";
import { type Act, recordEvent, type StoredPush } from "../events.ts";
import { type StoredCommit, walkHistory } from "./history.ts";

const listedCommits = 20;
const listedCharacters = 1000;

/** As `git log tip --not bases`, without reading the history that lies below the answer. */
async function commitsBeyond(db: Db, repoId: number, tip: string, bases: string[]): Promise<StoredCommit[]> {
  const gained = new Map<string, StoredCommit>();
  const known = new Set<string>();
  const awaited = new Set([tip]);
  function markKnown(shas: string[]): void {
    for (const sha of shas) {
      known.add(sha);
      awaited.delete(sha);
      // Commits of one second come in any order, so one that was counted may turn out to be known.
      shas.push(...(gained.get(sha)?.parents ?? []));
      gained.delete(sha);
    }
  }
  markKnown([...bases]);
  let oldest = Number.POSITIVE_INFINITY;
  for await (const commit of walkHistory(db, repoId, [tip, ...bases])) {
    if (awaited.size === 0 && commit.committer.time < oldest) break;
    awaited.delete(commit.sha);
    if (known.has(commit.sha)) {
      markKnown([...commit.parents]);
      continue;
    }
    gained.set(commit.sha, commit);
    oldest = Math.min(oldest, commit.committer.time);
    for (const parent of commit.parents) if (!known.has(parent) && !gained.has(parent)) awaited.add(parent);
  }
  return [...gained.values()];
}

async function describePush(db: Db, repoId: number, ref: string, before: string, head: string): Promise<StoredPush> {
  const others = await db
    .selectFrom("git_refs")
    .select("sha")
    .distinct()
    .where("repo_id", "=", repoId)
    // "0" is the character after "/".
    .where("name", ">", "refs/heads/")
    .where("name", "<", "refs/heads0")
    .where("name", "!=", ref)
    .execute();
  const gained = await commitsBeyond(db, repoId, head, [before]);
  const novel =
    others.length === 0 ? gained : await commitsBeyond(db, repoId, head, [before, ...others.map(({ sha }) => sha)]);
  const distinct = new Set(novel.map(({ sha }) => sha));
  const commits = gained
    .slice(0, listedCommits)
    .reverse()
    .map(({ sha, author, message }) => ({
      sha,
      author: { email: author.email, name: author.name },
      // A cut may fall inside a surrogate pair.
      message: message
        .trimEnd()
        .slice(0, listedCharacters)
        .replace(/\p{Cs}$/u, ""),
      distinct: distinct.has(sha),
    }));
  return { size: gained.length, distinct_size: distinct.size, ref, head, before, commits };
}

/** A branch or tag was created or deleted, or a branch moved. Other changes are in no feed. */
export async function recordRefEvent(
  db: Db,
  act: Act,
  name: string,
  before: string | null,
  after: string | null,
): Promise<void> {
  const [, folder, ref] = /^refs\/(heads|tags)\/(.+)$/s.exec(name) ?? [];
  if (ref === undefined) return;
  const payload = {
    ref,
    full_ref: name,
    ref_type: folder === "heads" ? "branch" : "tag",
    pusher_type: "user",
  } as const;
  if (after === null) await recordEvent(db, act, { type: "DeleteEvent", payload });
  else if (before === null) {
    const about = await db
      .selectFrom("repos")
      .select(["default_branch as master_branch", "description"])
      .where("id", "=", act.repo.id)
      .executeTakeFirstOrThrow();
    await recordEvent(db, act, { type: "CreateEvent", payload: { ...payload, ...about } });
  } else if (folder === "heads") {
    await recordEvent(db, act, {
      type: "PushEvent",
      payload: await describePush(db, act.repo.id, name, before, after),
    });
  }
}
