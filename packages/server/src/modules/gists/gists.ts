import type { Schemas } from "@forgeline/contract";
import { createHiddenRepo, discardHiddenRepos, hiddenOwnerId } from "../../git/hidden-repos.ts";
import { copyObjects } from "../../git/objects.ts";
import { type Db, flag, stamps } from "../../kernel/db.ts";
import { alreadyTaken, Forbidden, found, Invalid } from "../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import { randomText } from "../../platform/crypto/crypto.ts";
import { type Account, identityOf } from "../accounts/index.ts";
import { type FileEdits, prepareEdits } from "./edits.ts";
import { gistBranch } from "./files.ts";
import { isGistNameTaken, selectGists } from "./queries.ts";
import { applyRevisions, moveBranch, type NewRevisions } from "./revisions.ts";
import type { Gist } from "./tables.ts";

export function assertOwner(actor: Pick<Actor, "id"> | null, gist: Gist): void {
  if (actor?.id !== gist.owner_id) throw new Forbidden("Only a gist's owner can change it.");
}

type Inserted = Pick<Gist, "description" | "is_public" | "parent_id" | "head" | "files">;

/** 128 random bits, as they are all that guards a secret gist. */
const newName = (): string => randomText(32, "0123456789abcdef");

async function insertRow({ db, now }: WriteContext, values: Omit<Gist, "id" | "repo_id">): Promise<Gist> {
  if (await isGistNameTaken(db, values.name)) throw alreadyTaken("id", values.name)();
  const row = { ...values, repo_id: await createHiddenRepo(db, values.name, gistBranch, now) };
  return db.insertInto("gists").values(row).returningAll().executeTakeFirstOrThrow();
}

const insertGist = (tx: WriteContext<Actor>, values: Inserted, name = newName()): Promise<Gist> =>
  insertRow(tx, { ...values, name, owner_id: tx.actor.id, pushed_at: tx.now, ...stamps(tx.now) });

/** For an import, which then stores the objects and calls `restoreRevisions`. */
export const restoreGist = (
  tx: WriteContext,
  values: Omit<Gist, "id" | "repo_id" | "parent_id" | "head" | "files">,
): Promise<Gist> => insertRow(tx, { ...values, parent_id: null, head: "", files: "" });

/** The first revision, for `addGist`. */
export const prepareGist = async (db: Db, author: Account, files: FileEdits, now: string): Promise<NewRevisions> =>
  found(await prepareEdits(db, { id: 0, repo_id: 0, head: "" }, files, identityOf(author, now)));

/** Only a seed gives an `id`. */
export async function addGist(
  tx: WriteContext<Actor>,
  input: Pick<Schemas["NewGist"], "description" | "public">,
  first: NewRevisions,
  id?: string,
): Promise<Gist> {
  const values = { description: input.description ?? null, is_public: flag(String(input.public) === "true") };
  return applyRevisions(tx, await insertGist(tx, { ...values, parent_id: null, head: "", files: "" }, id), first);
}

/** The next revision, if there is one, for `editGist`. */
export async function prepareGistEdit(
  db: Db,
  author: Account,
  gist: Gist,
  files: FileEdits | undefined,
  now: string,
): Promise<NewRevisions | undefined> {
  assertOwner(author, gist);
  return files && prepareEdits(db, gist, files, identityOf(author, now));
}

export async function editGist(
  tx: WriteContext<Actor>,
  before: Gist,
  description: string | null | undefined,
  next: NewRevisions | undefined,
): Promise<Gist> {
  assertOwner(tx.actor, before);
  const gist = next ? await applyRevisions(tx, before, next) : before;
  if (description === undefined || description === gist.description) return gist;
  const edit = tx.db.updateTable("gists").set({ description, updated_at: tx.now }).where("id", "=", gist.id);
  return edit.returningAll().executeTakeFirstOrThrow();
}

export async function removeGist({ db, actor, now }: WriteContext<Actor>, gist: Gist): Promise<void> {
  assertOwner(actor, gist);
  // That hides it until it is purged with its repository.
  await db.updateTable("gists").set({ owner_id: hiddenOwnerId }).where("id", "=", gist.id).execute();
  await discardHiddenRepos(db, [gist.repo_id], now);
}

export async function addFork(tx: WriteContext<Actor>, parent: Gist): Promise<Gist> {
  const { db, actor } = tx;
  if (parent.owner_id === actor.id) throw new Invalid({ field: "forks", message: "You cannot fork your own gist." });
  const own = selectGists(db).where("parent_id", "=", parent.id).where("owner_id", "=", actor.id);
  const existing = await own.executeTakeFirst();
  if (existing) return existing;

  const { description, is_public, head, files } = parent;
  const fork = await insertGist(tx, { description, is_public, head, files, parent_id: parent.id });
  await copyObjects(db, parent.repo_id, fork.repo_id);
  await moveBranch(db, fork.repo_id, "", head);
  const columns = ["position", "sha", "author_id", "committed_at", "additions", "deletions"] as const;
  const revisions = db
    .selectFrom("gist_revisions")
    .select((eb) => [eb.lit(fork.id).as("gist_id"), ...columns])
    .where("gist_id", "=", parent.id);
  await db
    .insertInto("gist_revisions")
    .columns(["gist_id", ...columns])
    .expression(revisions)
    .execute();
  return fork;
}
