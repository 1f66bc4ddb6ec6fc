import { posix } from "node:path";
import type { UserGistsArgs } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import type { TreeFile } from "../../git/trees.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  loader,
  locatedAt,
  lower,
  type Nodes,
  nodeType,
  type Resolvers,
  rowLoader,
} from "../../kernel/graphql/index.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { asOwner, loadAccount } from "../accounts/index.ts";
import { loadContent } from "../refs/index.ts";
import { searchLanguageOf } from "../repos/index.ts";
import { fileLimits, filesOf, showContent } from "./files.ts";
import { gistPath } from "./paths.ts";
import { listedTo, selectGists } from "./queries.ts";
import type { Gist } from "./tables.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Gist: Gist;
    GistFile: TreeFile & { repoId: number };
  }
}

const loadGist = rowLoader(({ db }, ids) => selectGists(db).where("id", "in", ids).execute());

const loadGistNamed = loader(async ({ db }, names: string[]) => {
  const gists = await selectGists(db).where("name", "in", names).execute();
  return names.map((name) => gists.find((gist) => gist.name === name));
});

const gistsOf = batchedConnection(({ db }, { orderBy, privacy, userId }: UserGistsArgs & { userId?: number }) => {
  const query = listedTo(db, userId);
  const field = lower(orderBy?.field ?? "CREATED_AT");
  return {
    query: privacy === "ALL" ? query : query.where("is_public", "=", sql.lit(privacy === "SECRET" ? 0 : 1)),
    parent: "gists.owner_id",
    order: [byText(`gists.${field}`), byNumber("gists.id")],
    direction: orderBy?.direction,
  };
});

export const nodes = { Gist: nodeType("G", ["string"], loadGistNamed) } satisfies Nodes;

export const resolvers = {
  User: {
    async gists({ id }, args, context) {
      const userId = (await context.may("listStarredGists")) ? context.viewer.actor?.id : undefined;
      return gistsOf(context, id, { ...args, userId });
    },
  },
  Gist: {
    ...locatedAt(({ name }: Gist) => gistPath(name)),
    id: ({ name }) => nodeId("G", name),
    isPublic: ({ is_public }) => is_public === 1,
    isFork: async ({ parent_id }, _, context) => (await loadGist(context, parent_id)) !== undefined,
    async owner({ owner_id }, _, context) {
      const owner = await loadAccount(context, owner_id);
      return owner && asOwner(owner);
    },
    files: (gist, { limit }) =>
      filesOf(gist)
        .files.slice(0, Math.max(limit ?? fileLimits.shown, 0))
        .map((file) => ({ ...file, repoId: gist.repo_id })),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    pushedAt: ({ pushed_at }) => pushed_at,
  },
  GistFile: {
    name: ({ path }) => path,
    extension: ({ path }) => posix.extname(path),
    language({ path, size }) {
      const name = searchLanguageOf(path);
      return name ? { name, size } : null;
    },
    isTruncated: ({ size }) => size > fileLimits.bytesEach,
    async text({ repoId, sha, size }, { truncate }, context) {
      const start = await loadContent(context, { repo: { id: repoId }, sha }, fileLimits.bytesEach);
      const { content, encoding } = showContent(start, size);
      if (encoding !== "utf-8") return null;
      // A cut may leave half of a surrogate pair.
      return content.slice(0, Math.max(truncate ?? content.length, 0)).replace(/\p{Cs}$/u, "");
    },
  },
} satisfies Resolvers;
