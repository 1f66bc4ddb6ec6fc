import { compileOnce } from "../../platform/compiled-query.ts";
import type { Db } from "../db.ts";
import { Invalid } from "../errors.ts";
import { deriveFromFiles } from "../repositories/derived.ts";
import type { RepoRow } from "../repositories/table.ts";

declare module "../db.ts" {
  interface Tables {
    /** Names are whole, as in `refs/heads/main`. */
    git_refs: { repo_id: number; name: string; sha: string };
  }
}

export type GitRepo = Pick<RepoRow, "id" | "default_branch">;

export const branchRef = (branch: string): string => `refs/heads/${branch}`;

/** The rules of `git check-ref-format`. */
export function assertRefName(name: string, field: string): void {
  const forbidden = /[^!-~\u0080-\uffff]|[~^:?*[\\]|\.\.|@\{|\/\/|\/\.|\.lock(\/|$)|[/.]$/;
  if (name.length > 255 || forbidden.test(name)) {
    throw new Invalid({ field, code: "invalid", message: `"${name}" is not a valid ref name.` });
  }
}

const selectRef = compileOnce((db: Db, { repoId, name }: { repoId: number; name: string }) =>
  db.selectFrom("git_refs").select("sha").where("repo_id", "=", repoId).where("name", "=", name),
);

export async function readRef(db: Db, repoId: number, name: string): Promise<string | undefined> {
  return (await selectRef(db, { repoId, name }))[0]?.sha;
}

export function listRefs(db: Db, repoId: number): Promise<{ name: string; sha: string }[]> {
  return db.selectFrom("git_refs").select(["name", "sha"]).where("repo_id", "=", repoId).orderBy("name").execute();
}

/** Git keeps refs as files, so `a` and `a/b` cannot both exist. */
async function assertNoOverlap(db: Db, repoId: number, name: string): Promise<void> {
  const parts = name.split("/");
  const folders = parts.slice(1).map((_, index) => parts.slice(0, index + 1).join("/"));
  const other = await db
    .selectFrom("git_refs")
    .select("name")
    .where("repo_id", "=", repoId)
    // "0" is the character after "/".
    .where((eb) => eb("name", "in", folders).or(eb("name", ">", `${name}/`).and("name", "<", `${name}0`)))
    .executeTakeFirst();
  if (other) throw new Invalid({ field: "ref", message: `"${name}" cannot exist beside "${other.name}".` });
}

/** Every change of a ref comes through here, so that whatever must follow a push follows it. */
export async function updateRef(db: Db, repo: GitRepo, name: string, sha: string, now: string): Promise<void> {
  assertRefName(name, "ref");
  await assertNoOverlap(db, repo.id, name);
  await db
    .insertInto("git_refs")
    .values({ repo_id: repo.id, name, sha })
    .onConflict((conflict) => conflict.columns(["repo_id", "name"]).doUpdateSet({ sha }))
    .execute();
  await db.updateTable("repos").set({ pushed_at: now }).where("id", "=", repo.id).execute();
  if (name === branchRef(repo.default_branch)) await deriveFromFiles(db, repo.id, sha);
}
