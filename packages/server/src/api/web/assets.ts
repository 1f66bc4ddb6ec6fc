import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { getMimeType } from "hono/utils/mime";
import { found } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { once } from "../../platform/shared-calls.ts";
import { acceptsGzip } from "../http/reference.ts";
import { collectAssets } from "./asset-sources.ts";

const built = new URL("page-assets.json", import.meta.url);
const texts: Record<string, string> = existsSync(built) ? JSON.parse(readFileSync(built, "utf8")) : collectAssets();

const assets = Object.entries(texts).map(([name, text]) => ({
  name,
  text,
  path: `/-/assets/${name.replace(".", `.${sha256(text).slice(0, 12)}.`)}`,
  compressed: once(() => promisify(gzip)(text)),
}));

/** The address changes with the content, so a browser keeps it for good. */
export function assetPath(file: string): string {
  const asset = assets.find(({ name }) => name === file);
  if (!asset) throw new Error(`No subject's folder has a file ${file}.`);
  return asset.path;
}

export async function serveAsset({ request, target }: Call): Promise<Response> {
  const { name, text, compressed } = found(assets.find(({ path }) => path === target.path));
  const headers = {
    "Content-Type": getMimeType(name) ?? "application/octet-stream",
    "Cache-Control": "public, max-age=31536000, immutable",
    Vary: "Accept-Encoding",
  };
  if (!acceptsGzip(request)) return new Response(text, { headers });
  return new Response(await compressed(), { headers: { ...headers, "Content-Encoding": "gzip" } });
}
