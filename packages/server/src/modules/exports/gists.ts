import { buffer } from "node:stream/consumers";
import * as z from "zod";
import { reachableObjects } from "../../git/reachable.ts";
import { branchRef } from "../../git/refs.ts";
import { batches, type Db } from "../../kernel/db.ts";
import { countRows } from "../../platform/db/paging.ts";
import { UserError } from "../../platform/user-error.ts";
import { type Gist, gistBranch, isGistNameTaken, restoreGist, restoreRevisions } from "../gists/index.ts";
import type { LeftOut } from "./archive-format.ts";
import { bareFrame, looseEntries } from "./export-git.ts";
import { count, flagged, login, optionalText, sha, text, time, times, type Written } from "./format-parts.ts";
import { importObject, strayObjects } from "./import-git.ts";
import type { ImportContext } from "./import-metadata.ts";
import { jsonEntry, listEntries, parse } from "./json-entries.ts";
import { flagsOf } from "./queries.ts";
import { optionalLoginOf, pagesBy } from "./records/repo-export.ts";
import type { Migration } from "./tables.ts";
import type { TarEntry } from "./tarball.ts";

// A user's gists, each in `gists/ID/`. Their objects are loose, so that many small gists start no git process.

const gistSchema = z.object({
  description: optionalText,
  public: flagged,
  /** Oldest first. The last is the tip. */
  revisions: z.array(z.object({ sha, author: login, committed_at: time, additions: count, deletions: count })).min(1),
  pushed_at: time,
  ...times,
});
const commentSchema = z.object({ author: login, body: text, ...times });

export const gistFilePath =
  /^gists\/([0-9a-f]{32})\/(?:(gist|comments-\d+)\.json|git\/(?:HEAD|config|packed-refs|objects\/([0-9a-f]{2}\/[0-9a-f]{38})))$/;

const refsAt = (tip: string) => [{ name: branchRef(gistBranch), sha: tip }];

const ownedBy = (db: Db, ownerId: number) => db.selectFrom("gists").selectAll().where("owner_id", "=", ownerId);

async function* entriesOf(db: Db, gist: Gist): AsyncGenerator<TarEntry> {
  const { description, pushed_at, created_at, updated_at } = gist;
  const [folder, author] = [`gists/${gist.name}`, optionalLoginOf("author_id").as("author")];
  const revisions = await db
    .selectFrom("gist_revisions")
    .select(["sha", author, "committed_at", "additions", "deletions"])
    .where("gist_id", "=", gist.id)
    .orderBy("position")
    .execute();
  // Not `gist.head`, which an edit may have moved since. A gist that was purged meanwhile has no revisions.
  const tip = revisions.at(-1)?.sha;
  if (!tip) return;
  const record = { description, public: gist.is_public === 1, revisions, pushed_at, created_at, updated_at };
  yield jsonEntry(`${folder}/gist.json`, record satisfies Written<typeof gistSchema>);

  const rows = db.selectFrom("gist_comments").select(["id", author, "body", "created_at", "updated_at"]);
  async function* comments(): AsyncGenerator<Written<typeof commentSchema>[]> {
    for await (const page of pagesBy("id", rows.where("gist_id", "=", gist.id)))
      yield page.map(({ id: _, ...comment }) => comment);
  }
  yield* listEntries(folder, { comments: comments() });
  for (const part of [bareFrame(gistBranch, refsAt(tip)), looseEntries(db, gist.repo_id, refsAt(tip))])
    for await (const { path, content } of part) yield { path: `${folder}/git/${path}`, content };
}

export async function* gistEntries(db: Db, migration: Migration): AsyncGenerator<TarEntry> {
  const gists = ownedBy(db, migration.owner_id);
  for await (const page of pagesBy("id", migration.holds_secret_gists ? gists : gists.where("is_public", "=", 1)))
    for (const gist of page) yield* entriesOf(db, gist);
}

export async function gistsLeftOut(db: Db, migration: Migration): Promise<LeftOut[]> {
  if (migration.holds_secret_gists) return [];
  const gists = ownedBy(db, migration.owner_id);
  const [what, rows] = flagsOf(migration).exclude_git_data
    ? ["Gists", gists]
    : ["Secret gists, which an export holds only if its token has the gist scope", gists.where("is_public", "=", 0)];
  const count = await countRows(rows);
  return count > 0 ? [{ what, count, names: [] }] : [];
}

/** A gist whose revisions wait for its objects. */
export interface PendingGist {
  gist: Gist;
  revisions: z.output<typeof gistSchema>["revisions"];
}

interface GistImport extends ImportContext {
  owner: { id: number };
  /** By id. Null for one that the server has already. */
  gists: Map<string, PendingGist | null>;
  objectBuffer: Buffer;
}

/** It keeps its id, so that links to it need only the new host. */
async function beginGist({ tx, db, owner, report }: GistImport, name: string, content: Buffer) {
  const { revisions, public: is_public, ...values } = parse(content, gistSchema);
  if (!(await isGistNameTaken(db, name)))
    return { gist: await restoreGist(tx, { ...values, is_public, name, owner_id: owner.id }), revisions };
  report.add(null, "Gists whose ids this server has already", [], 1);
  return null;
}

export async function importGistFile(state: GistImport, path: string, chunks: AsyncIterable<Buffer>): Promise<void> {
  const { db, people, gists } = state;
  const [, name = "", list, object] = gistFilePath.exec(path) ?? [];
  if ((list === "gist") === gists.has(name)) throw new UserError("A gist starts with its one gist.json.");
  const gist = gists.get(name)?.gist;
  if (gist && object) return importObject(db, gist.repo_id, object.replace("/", ""), chunks, state.objectBuffer);
  const content = await buffer(chunks);
  if (list === "gist") gists.set(name, await beginGist(state, name, content));
  if (!gist || !list) return;
  for (const batch of batches(parse(content, commentSchema.array()), 100)) {
    const rows = [];
    for (const { author, ...comment } of batch)
      rows.push({ ...comment, gist_id: gist.id, author_id: await people.authorId(author) });
    await db.insertInto("gist_comments").values(rows).execute();
  }
}

export async function finishGist({ tx, db, people }: GistImport, { gist, revisions }: PendingGist): Promise<void> {
  const reached = new Map<string, string>();
  for await (const { sha, type } of reachableObjects(db, gist.repo_id, refsAt(revisions.at(-1)?.sha ?? "")))
    reached.set(sha, type);
  if ((await countRows(db.selectFrom("git_objects").where("repo_id", "=", gist.repo_id))) > reached.size)
    throw strayObjects();
  const added = [];
  for (const { author, ...revision } of revisions) {
    if (reached.get(revision.sha) !== "commit") throw new UserError(`Its history has no commit ${revision.sha}.`);
    added.push({ ...revision, author_id: await people.authorId(author) });
  }
  await restoreRevisions(tx, gist, added);
}
