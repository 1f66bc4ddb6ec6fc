// GitHub's addresses for a raw file and an archive. Unlike `/-/raw/`, this one gives an image its type, so a page can show it.

import { posix } from "node:path";
import { found, NotFound } from "../../../kernel/errors.ts";
import { streamOf } from "../../../kernel/http/downloads.ts";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import { readFile } from "../../../kernel/stored-files.ts";
import { findEntryAt, kindOf, readFileContent } from "../../../modules/refs/index.ts";
import { findLargeFiles } from "../../../modules/repos/index.ts";
import { serveRawFile } from "../../downloads/raw-files.ts";
import type { PageContext, PageRepo } from "../context.ts";
import { openPlace, type Place } from "./place.ts";

const imageTypes: Record<string, string> = {
  ".avif": "image/avif",
  ".bmp": "image/bmp",
  ".gif": "image/gif",
  ".ico": "image/x-icon",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

export const imageTypeOf = (path: string): string | undefined => imageTypes[posix.extname(path).toLowerCase()];

/** The Git LFS object that the file stands for, if the repository has it. */
async function serveLargeFile({ repo, reader: { db }, revision }: Place): Promise<Response | undefined> {
  const entry = found(await findEntryAt(db, repo.id, revision));
  const content = kindOf(entry) === "file" ? await readFileContent(db, repo.id, entry.sha) : undefined;
  const [file] = content?.kind === "lfs" ? await findLargeFiles(db, repo.id, [content.oid]) : [];
  return file && new Response(streamOf(readFile(db, file)), { headers: { "Content-Length": String(file.size) } });
}

export async function rawFile(page: PageContext): Promise<Response> {
  const place = await openPlace(page);
  const { sha, path } = place.revision;
  const response = (await serveLargeFile(place)) ?? (await serveRawFile(page.call, place.reader.repo, sha, path));
  const { headers } = response;
  const type = imageTypeOf(path) ?? headers.get("content-type") ?? "application/octet-stream";
  headers.set("Content-Type", type);
  headers.set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox");
  // An SVG still shows in an `img`, where it runs nothing, but never opens as a document.
  if (type === imageTypes[".svg"]) headers.set("Content-Disposition", "attachment");
  return response;
}

export const archiveFormats = ["zip", "tar.gz"] as const;

export const archivePath = (repo: PageRepo, ref: string, format: (typeof archiveFormats)[number]): string =>
  `${repo.path}/archive/${escapePath(ref)}.${format}`;

export async function sourceArchive(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const [, ref, format] = /^(.+)\.(zip|tar\.gz)$/s.exec(page.param("file")) ?? [];
  if (!ref) throw new NotFound();
  const id = format === "zip" ? "downloadZipball" : "downloadTarball";
  const { headers } = await page.list(id, { params: { ...repo.params, ref } });
  return page.redirect(found(headers.Location));
}
