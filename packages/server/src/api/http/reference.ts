// Serves the reference that `npm run docs` builds. It needs no token and counts against no limit.

import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { getMimeType } from "hono/utils/mime";
import { LRUCache } from "lru-cache";
import type { Call } from "../../kernel/http/call.ts";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { Semaphore } from "../../platform/locks.ts";
import { matchesTag } from "../rest/conditional.ts";
import { corsHeaders } from "./cors.ts";
import { jsonResponse } from "./server-routes.ts";

const entryPage = "index.html";

/** The reference is one flat folder. A name with no separator, escape or leading dot cannot lead out of it. */
const plainFileName = /^\w[\w.-]*$/;

interface BuiltFile {
  folder: string;
  name: string;
  /** Changes with each build. */
  version: string;
}

async function findFile(folder: string | undefined, name: string): Promise<BuiltFile | undefined> {
  if (folder === undefined || !plainFileName.test(name)) return undefined;
  const stats = await stat(join(folder, name)).catch(() => undefined);
  return stats?.isFile() ? { folder, name, version: `${stats.size}-${stats.mtimeMs}` } : undefined;
}

/** The caller chooses the host, which may hold quotes. The result is plain text in HTML, JSON and a shell. */
const escapeAddress = (url: string): string =>
  url.replace(/["'`$&;!(){}<>*\\]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

/** The file, naming the server at `api` in place of the one that it was built for. */
async function readForServer({ folder, name }: BuiltFile, api: string): Promise<Buffer> {
  const bytes = await readFile(join(folder, name));
  if (!/\.(html|json)$/.test(name)) return bytes;
  const builtFor = await readFile(join(folder, "server-url.txt"), "utf8");
  return Buffer.from(bytes.toString().replaceAll(builtFor, escapeAddress(api)));
}

export const acceptsGzip = ({ headers }: Request): boolean =>
  /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(headers.get("accept-encoding") ?? "");

// Compressing the page takes a tenth of a second, so the result is kept, and only one runs at a time.
const compressedByTag = new LRUCache<string, Buffer>({ max: 4 });
const compressions = new Semaphore(1);

async function readCompressed(file: BuiltFile, api: string, etag: string): Promise<Buffer> {
  const compress = async (): Promise<Buffer> => {
    const bytes = compressedByTag.get(etag) ?? (await promisify(gzip)(await readForServer(file, api)));
    compressedByTag.set(etag, bytes);
    return bytes;
  };
  return compressedByTag.get(etag) ?? compressions.run(1, compress);
}

export async function reference(call: Call): Promise<Response> {
  const { api, request, services, target } = call;
  // The page's links to its downloads are relative.
  if (target.path === "/docs") return new Response(null, { status: 302, headers: { Location: `${api}/docs/` } });

  const name = target.path.slice("/docs/".length) || entryPage;
  const file = await findFile(services.docsFolder, name);
  if (!file) {
    const message = name === entryPage ? "The reference has not been built. Run `npm run docs`." : "Not Found";
    return jsonResponse(call, { message, status: "404" }, 404);
  }
  const compressed = acceptsGzip(request);
  const etag = `"${sha256(JSON.stringify([file, api, compressed]))}"`;
  const headers = {
    ...corsHeaders(services.dialect),
    "Cache-Control": "no-cache",
    Vary: "Accept-Encoding",
    ETag: etag,
  };
  if (matchesTag(request.headers, { status: 200, body: null, headers }))
    return new Response(null, { status: 304, headers });
  return new Response(await (compressed ? readCompressed(file, api, etag) : readForServer(file, api)), {
    headers: {
      ...headers,
      ...(compressed && { "Content-Encoding": "gzip" }),
      "Content-Type": getMimeType(name) ?? "application/octet-stream",
      "X-Content-Type-Options": "nosniff",
    },
  });
}
