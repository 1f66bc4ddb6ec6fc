import { signedUrl } from "../../../kernel/http/downloads.ts";
import { type Context, type Handler, handlerWith, type Reply, writingHandler } from "../../../kernel/http/handler.ts";
import { activeJob } from "../runs/claimed-jobs.ts";
import { cacheFiles } from "./download.ts";
import { assertMaySave, type CacheScope, cacheScopeOf, restoreCacheEntry, saveCacheEntry } from "./entries.ts";
import { presentEntry } from "./presenters.ts";

const scopeInPath = async ({
  db,
  viewer,
  params,
}: Pick<Context<"saveCache">, "db" | "viewer" | "params">): Promise<CacheScope> =>
  cacheScopeOf(db, await activeJob(db, viewer.runner, params.job_id));

export const saveCache: Handler<"saveCache"> = handlerWith(
  {
    async admitUpload(context) {
      const scope = await scopeInPath(context);
      await assertMaySave(context.db, scope, context.query, context.now);
      return {
        ownerId: scope.repo.owner_id,
        limit: Math.min(scope.limits.bytes, context.services.settings.max_upload_bytes),
      };
    },
  },
  async (context: Context<"saveCache">): Promise<Reply<"saveCache">> => {
    const entry = await saveCacheEntry(context.tx, await scopeInPath(context), context.query, context.body);
    return { status: 201, body: presentEntry(entry) };
  },
);

export const restoreCache: Handler<"restoreCache"> = writingHandler(async (context): Promise<Reply<"restoreCache">> => {
  const entry = await restoreCacheEntry(context.tx, await scopeInPath(context), context.query);
  if (!entry) return { status: 204 };
  const body = { ...presentEntry(entry), download_url: signedUrl(context, cacheFiles, entry.id) };
  return { status: 200, body, headers: { "Cache-Control": "no-store" } };
});
