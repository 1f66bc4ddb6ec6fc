import { posix } from "node:path";
import type { Schemas } from "@forgeline/contract";
import { mimes } from "hono/utils/mime";
import type { TreeFile } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { View } from "../../kernel/http/view.ts";
import { accountsById, ghost, presentUser } from "../accounts/index.ts";
import { searchLanguageOf } from "../repos/index.ts";
import { filesOf, listFiles, readContents, type ShownContent } from "./files.ts";
import { gistPath } from "./paths.ts";
import { selectGists, selectRevisions } from "./queries.ts";
import type { Gist, GistComment, Revision } from "./tables.ts";

interface Reader {
  db: Db;
  view: View;
}

const maxHistory = 100;
const typesByExtension = new Map(Object.entries({ ...mimes, md: "text/markdown" }));

export const gistUrl = (gist: Gist, view: View): string => `${view.api}/gists/${gist.name}`;
export const commentUrl = (gist: Gist, id: number, view: View): string => `${gistUrl(gist, view)}/comments/${id}`;

function presentFiles(
  gist: Gist,
  commit: string,
  files: (TreeFile & Partial<ShownContent>)[],
  view: View,
): Schemas["GistSummary"]["files"] {
  const presented = files.map(({ path, size, content, encoding, truncated }): Schemas["GistFile"] => ({
    filename: path,
    type: typesByExtension.get(posix.extname(path).slice(1).toLowerCase())?.split(";")[0] ?? "text/plain",
    language: searchLanguageOf(path) ?? null,
    raw_url: `${view.web}${gistPath(gist.name)}/raw/${commit}/${encodeURIComponent(path)}`,
    size,
    content,
    encoding,
    truncated,
  }));
  return Object.fromEntries(presented.map((file) => [file.filename, file]));
}

async function countComments(db: Db, ids: number[]): Promise<Map<number, number>> {
  if (ids.length === 0) return new Map();
  const counts = db.selectFrom("gist_comments").select((eb) => ["gist_id", eb.fn.countAll<number>().as("count")]);
  const rows = await counts.where("gist_id", "in", ids).groupBy("gist_id").execute();
  return new Map(rows.map(({ gist_id, count }) => [gist_id, count]));
}

type Summary = Omit<Schemas["GistSummary"], "owner"> & { owner: ReturnType<typeof presentUser> };

/** Loads at once all that these gists show in a list. */
export async function gistPresenter({ db, view }: Reader, gists: Gist[]): Promise<(gist: Gist) => Summary> {
  const [ids, ownerIds] = [gists.map(({ id }) => id), gists.map(({ owner_id }) => owner_id)];
  const [owners, comments] = [await accountsById(db, ownerIds), await countComments(db, ids)];
  return (gist) => {
    const [url, page, { files, truncated }] = [gistUrl(gist, view), view.web + gistPath(gist.name), filesOf(gist)];
    return {
      id: gist.name,
      node_id: nodeId("G", gist.name),
      url,
      html_url: page,
      forks_url: `${url}/forks`,
      commits_url: `${url}/commits`,
      comments_url: `${url}/comments`,
      git_pull_url: `${page}.git`,
      git_push_url: `${page}.git`,
      description: gist.description,
      public: gist.is_public === 1,
      owner: presentUser(owners.get(gist.owner_id) ?? ghost, view),
      user: null,
      files: presentFiles(gist, gist.head, files, view),
      truncated,
      comments: comments.get(gist.id) ?? 0,
      comments_enabled: true,
      created_at: gist.created_at,
      updated_at: gist.updated_at,
    };
  };
}

async function authorPresenter(
  { db, view }: Reader,
  records: { author_id: number | null }[],
): Promise<(id: number | null) => ReturnType<typeof presentUser> | null> {
  const ids = records.map(({ author_id }) => author_id);
  const authors = await accountsById(db, ids);
  return (id) => {
    const author = authors.get(id);
    return author ? presentUser(author, view) : null;
  };
}

export async function presentRevisions(
  reader: Reader,
  gist: Gist,
  revisions: Revision[],
): Promise<Renderable<Schemas["GistRevision"]>[]> {
  const authorOf = await authorPresenter(reader, revisions);
  return revisions.map(({ sha, author_id, committed_at, additions, deletions }) => ({
    version: sha,
    url: `${gistUrl(gist, reader.view)}/${sha}`,
    user: authorOf(author_id),
    committed_at,
    change_status: { total: additions + deletions, additions, deletions },
  }));
}

/** A secret parent's id would open it to whoever has only the fork's. */
async function parentShown({ db, view }: Reader, gist: Gist): Promise<Gist | undefined> {
  const isOwn = view.viewer.visibility.granted && view.viewer.actor?.id === gist.owner_id;
  if (gist.parent_id === null || !(gist.is_public || isOwn)) return undefined;
  return selectGists(db).where("id", "=", gist.parent_id).executeTakeFirst();
}

/** With the contents of its files, at its newest revision or an earlier one. */
export async function presentGist(reader: Reader, gist: Gist, at?: Revision): Promise<Renderable<Schemas["Gist"]>> {
  const { db, view } = reader;
  const parent = await parentShown(reader, gist);
  const present = await gistPresenter(reader, parent ? [gist, parent] : [gist]);
  const { files, truncated } = at ? await listFiles(db, gist.repo_id, at.sha) : filesOf(gist);
  const newest = selectRevisions(db, gist.id).limit(maxHistory);
  const history = await (at ? newest.where("position", "<=", at.position) : newest).execute();
  return {
    ...present(gist),
    files: presentFiles(gist, at?.sha ?? gist.head, await readContents(db, gist.repo_id, files), view),
    truncated,
    history: await presentRevisions(reader, gist, history),
    fork_of: parent && present(parent),
  };
}

export async function commentPresenter(
  reader: Reader,
  gist: Gist,
  comments: GistComment[],
): Promise<(comment: GistComment) => Renderable<Schemas["GistComment"]>> {
  const authorOf = await authorPresenter(reader, comments);
  return ({ id, author_id, body, created_at, updated_at }) => ({
    id,
    node_id: nodeId("GC", gist.name, id),
    url: commentUrl(gist, id, reader.view),
    body,
    user: authorOf(author_id),
    author_association: author_id === gist.owner_id ? "OWNER" : "NONE",
    created_at,
    updated_at,
  });
}
