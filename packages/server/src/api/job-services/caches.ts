import { z } from "zod";
import { Forbidden } from "../../kernel/errors.ts";
import type { RawRoute } from "../../kernel/http/call.ts";
import { signedUrl } from "../../kernel/http/downloads.ts";
import {
  beginUpload,
  cacheFiles,
  cacheScopeOf,
  finalizeUpload,
  restoreCacheEntry,
} from "../../modules/actions/index.ts";
import { uploadUrl } from "./blobs.ts";
import { int64, text, twirpRoute } from "./twirp.ts";

const key = text(512).regex(/^[^,]*$/, "A key has no comma");
const entry = z.object({ key, version: text(128) });
const uploadOf = ({ key, version }: z.infer<typeof entry>) => ({ kind: "cache", name: key, version }) as const;

export const cacheService: RawRoute[] = [
  twirpRoute("CacheService/CreateCacheEntry", entry, async (body, { job, write, view }) => {
    try {
      const address = await write((tx) => beginUpload(tx, job, uploadOf(body)));
      return { ok: true, signed_upload_url: uploadUrl(view, address) };
    } catch (error) {
      if (!(error instanceof Forbidden)) throw error;
      // The client shows the reason only after these words. Of any refusal, it says that another job has the key.
      return { ok: false, message: `cache write denied: ${error.message}` };
    }
  }),
  twirpRoute(
    "CacheService/FinalizeCacheEntryUpload",
    entry.extend({ size_bytes: int64.default(0) }),
    async (body, { job, services }) => ({
      ok: true,
      entry_id: String(await finalizeUpload(services, job, uploadOf(body), { size: body.size_bytes })),
    }),
  ),
  twirpRoute(
    "CacheService/GetCacheEntryDownloadURL",
    entry.extend({ restore_keys: z.array(key).max(10).optional() }),
    async (lookup, context) => {
      const hit = await context.write(async (tx) =>
        restoreCacheEntry(tx, await cacheScopeOf(tx.db, context.job), lookup),
      );
      if (!hit) return { ok: false };
      return { ok: true, signed_download_url: signedUrl(context, cacheFiles, hit.id), matched_key: hit.key };
    },
  ),
];
