import type { Schemas } from "@forgeline/contract";
import { typeOfMode } from "../../../git/format.ts";
import { assertNotEmpty } from "../../../git/refs.ts";
import { type Listing, listTree } from "../../../git/trees.ts";
import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { assertNoSubRoute } from "../../../kernel/http/sub-routes.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { SecretsFound, screenFiles } from "../../secret-scanning/index.ts";
import { objectLink } from "../git-presenters.ts";
import { resolveTree } from "../resolve.ts";
import { draftTree, inlineFiles, listingLimit, storeTree } from "./trees.ts";

function presentTree(
  { repo, view }: Context<"getTree"> | Context<"createTree">,
  sha: string,
  listing: Listing,
): Schemas["Tree"] {
  return {
    ...objectLink("tree", sha, repo, view),
    tree: listing.entries.map(({ path, mode, sha, size }) => {
      const type = typeOfMode(mode);
      const url = type === "commit" ? undefined : objectLink(type, sha, repo, view).url;
      return { path, mode: mode.padStart(6, "0"), type, sha, url, size: type === "blob" ? size : undefined };
    }),
    truncated: listing.truncated,
  };
}

export const createTree: Handler<"createTree"> = handlerWith(
  {
    heavy: true,
    async prepare(context: Context<"createTree">) {
      const secretsFound = await screenFiles(context, () => inlineFiles(context.db, context.repo, context.body));
      if (secretsFound) return secretsFound;
      const draft = await draftTree(context.services.store, context.repo, context.body);
      return { draft, tree: presentTree(context, draft.sha, draft.listing) };
    },
  },
  async ({ tx, repo, prepared }) => {
    if (prepared instanceof SecretsFound) throw prepared;
    const { draft, tree } = prepared;
    await storeTree(tx, repo, draft);
    return { status: 201 as const, body: tree, headers: { Location: tree.url } };
  },
);

export const getTree: Handler<"getTree"> = handlerWith({ heavy: true }, async (context: Context<"getTree">) => {
  const { db, repo, params, query } = context;
  await assertNotEmpty(db, repo.id);
  const tree = await resolveTree(db, repo, params.tree_sha);
  if (!tree && !params.tree_sha.includes(":"))
    await assertNoSubRoute(params.tree_sha, (name) => resolveTree(db, repo, name));
  const listing = await listTree(db, repo.id, found(tree), {
    recursive: query.recursive !== undefined,
    limit: listingLimit,
  });
  await yieldIfDue();
  return { status: 200 as const, body: presentTree(context, found(tree), listing) };
});
