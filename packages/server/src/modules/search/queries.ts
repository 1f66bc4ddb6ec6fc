import { sql } from "kysely";
import { type Contents, readSmallObjects } from "../../git/objects.ts";
import type { Db } from "../../kernel/db.ts";
import { holdsLevel, type Viewer, type Visibility } from "../access/index.ts";
import { type Repo, selectRepos } from "../repos/index.ts";
import { sizeLimit } from "./code-index/entries.ts";

export interface FoundFile {
  repo: Repo;
  path: string;
  sha: string;
  file_size: number;
  language: string | null;
  /** The tip of the default branch. */
  commit: string;
  content: Buffer | undefined;
}

async function readBlobsAcrossRepos(db: Db, blobs: { repoId: number; sha: string }[]): Promise<Contents> {
  const contents: Contents = new Map();
  for (const repoId of new Set(blobs.map((blob) => blob.repoId))) {
    const shas = blobs.filter((blob) => blob.repoId === repoId && !contents.has(blob.sha)).map(({ sha }) => sha);
    for (const [sha, content] of await readSmallObjects(db, repoId, shas, sizeLimit)) contents.set(sha, content);
  }
  return contents;
}

/** In the order of `ids`, without any that has gone or been hidden since it was found. */
export async function loadFiles(
  db: Db,
  visibility: Visibility,
  ids: number[],
  withContent: boolean,
): Promise<FoundFile[]> {
  if (ids.length === 0) return [];
  const rows = await selectRepos(db, visibility)
    .innerJoin("code_files", "code_files.repo_id", "repos.id")
    .innerJoin("code_documents", "code_documents.id", "code_files.document_id")
    .innerJoin("git_refs", (join) =>
      join.onRef("git_refs.repo_id", "=", "repos.id").on("git_refs.name", "=", sql`'refs/heads/' || default_branch`),
    )
    .select(["code_files.id as fileId", "code_documents.path", "code_documents.sha", "git_refs.sha as commit"])
    .select(["code_documents.size as file_size", "code_documents.language"])
    .where("code_files.id", "in", ids)
    .execute();
  const contents = await readBlobsAcrossRepos(db, withContent ? rows.map(({ id, sha }) => ({ repoId: id, sha })) : []);
  const files = new Map(
    rows.map(({ fileId, path, sha, commit, file_size, language, ...repo }) => [
      fileId,
      { repo, path, sha, commit, content: contents.get(sha), file_size, language },
    ]),
  );
  return ids.flatMap((id) => files.get(id) ?? []);
}

/** Seeing that a private repository exists is not enough to read its code. */
export function codeVisibility({ visibility, scopes, permissions }: Viewer): Visibility {
  const readsCode = scopes ? scopes.has("repo") : holdsLevel(permissions ?? {}, "contents", "read");
  return readsCode ? visibility : { ...visibility, seesPrivate: false };
}
