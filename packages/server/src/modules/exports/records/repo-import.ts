import type { ObjectType } from "../../../git/format.ts";
import { describeObjects } from "../../../git/objects.ts";
import { batches } from "../../../kernel/db.ts";
import { UserError } from "../../../platform/user-error.ts";
import type { CommentText } from "../../issues/index.ts";
import type { ReactionSubject } from "../../reactions/index.ts";
import type { RepoRow } from "../../repos/index.ts";
import type { Flags } from "../archive-format.ts";
import type { Reactions } from "../format-parts.ts";
import type { ImportContext } from "../import-metadata.ts";
import { emptyLinks, type LinkKind, type Links } from "./links.ts";

/** What has been read of one repository. */
export interface RepoImport extends ImportContext {
  repo: RepoRow;
  flags: Flags;
  /** All of the archive's, by name. */
  archived: Map<string, RepoImport>;
  /** From numbers or keys to ids. */
  links: Links;
  /** The numbers of the pull requests that cannot be restored. What belongs to them is passed over. */
  skippedPulls: Set<number>;
  /** Commits that records name. The archive may hold them, although no ref leads to them. */
  commits: Set<string>;
  /** Objects without which a record would not work. */
  needed: Map<string, ObjectType>;
  /** These are locked once the refs are set. */
  lockedTags: Set<string>;
}

export const repoImport = (start: ImportContext & Pick<RepoImport, "repo" | "flags" | "archived">): RepoImport => ({
  ...start,
  links: emptyLinks(),
  skippedPulls: new Set(),
  commits: new Set(),
  needed: new Map(),
  lockedTags: new Set(),
});

export const appearsTwice = (what: string) => (): UserError => new UserError(`The ${what} appears twice.`);

export function link({ links }: RepoImport, kind: LinkKind, key: number, id: number): void {
  if (links[kind].has(key)) throw appearsTwice(`${kind} ${key}`)();
  links[kind].set(key, id);
}

export function linked({ links }: RepoImport, kind: LinkKind, key: number): number {
  const id = links[kind].get(key);
  if (id === undefined) throw new UserError(`It names the ${kind} ${key}, which no earlier file holds.`);
  return id;
}

export function needCommits({ commits, needed }: RepoImport, shas: string[]): void {
  for (const sha of shas) {
    commits.add(sha);
    needed.set(sha, "commit");
  }
}

/** Call it once the repository has its objects. */
export async function assertNeededObjects({ db, repo, needed }: RepoImport): Promise<void> {
  const stored = await describeObjects(db, repo.id, [...needed.keys()]);
  for (const [sha, type] of needed) {
    if (stored.get(sha)?.type !== type)
      throw new UserError(`A pull request names the ${type} ${sha}, which is missing.`);
  }
}

/** Apps are not exported, so this is null unless the server has one of that slug. */
export async function appId({ db }: RepoImport, slug: string | null): Promise<number | null> {
  if (slug === null) return null;
  return (await db.selectFrom("apps").select("id").where("slug", "=", slug).executeTakeFirst())?.id ?? null;
}

export async function teamId({ db, repo }: RepoImport, slug: string): Promise<number | null> {
  const teams = db.selectFrom("teams").select("id").where("org_id", "=", repo.owner_id);
  return (await teams.where("slug", "=", slug).executeTakeFirst())?.id ?? null;
}

/** Replaces the logins of a comment with ids. */
export async function withAuthors<Comment extends { author: string | null; editor: string | null }>(
  { people }: RepoImport,
  { author, editor, ...rest }: Comment,
): Promise<Omit<Comment, "author" | "editor"> & Pick<CommentText, "author_id" | "editor_id">> {
  return { ...rest, author_id: await people.authorId(author), editor_id: await people.authorId(editor) };
}

export async function importReactions(
  { db, people }: RepoImport,
  { column, id }: ReactionSubject,
  reactions: Reactions,
): Promise<void> {
  for (const batch of batches(reactions)) {
    const rows = [];
    for (const { user, ...reaction } of batch)
      rows.push({ ...reaction, [column]: id, user_id: await people.authorId(user) });
    await db
      .insertInto("reactions")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
