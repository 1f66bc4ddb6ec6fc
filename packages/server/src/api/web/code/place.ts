import { found } from "../../../kernel/errors.ts";
import type { Context } from "../../../kernel/http/handler.ts";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import { findDefaultRevision, findRevision, type Revision } from "../../../modules/refs/index.ts";
import type { PageContext, PageRepo } from "../context.ts";

export type Reader = Omit<Context<"getReadme">, "body">;

/** A path at a ref, in a repository whose contents the caller may read. */
export interface Place {
  repo: PageRepo;
  reader: Reader;
  revision: Revision;
}

export type CodeView = "tree" | "blob" | "raw" | "blame" | "commits";

export const codePath = (repo: PageRepo, view: CodeView, ref: string, path = ""): string =>
  `${repo.path}/${view}/${escapePath(path ? `${ref}/${path}` : ref)}`;

/** Another view of the place, or of another path at its ref. */
export const pathTo = ({ repo, revision }: Place, view: CodeView, path = revision.path): string =>
  codePath(repo, view, revision.ref, path);

export const admitReader = (page: PageContext, { params }: PageRepo): Promise<Reader> =>
  page.admit("getReadme", { params });

/** What the route's `:place` names, or else the root of the default branch. */
export async function openPlace(page: PageContext): Promise<Place> {
  const repo = await page.repo();
  const reader = await admitReader(page, repo);
  const text = page.param("place");
  const revision = await (text ? findRevision(reader.db, repo, text) : findDefaultRevision(reader.db, repo));
  return { repo, reader, revision: found(revision) };
}

/** For a browser's tab. */
export function titleOf({ revision: { path, name } }: Place): string {
  return path ? `${path} at ${name}` : name;
}
