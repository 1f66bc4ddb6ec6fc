import { buffer } from "node:stream/consumers";
import { gzipSync, strToU8, zipSync } from "fflate";
import { pack } from "tar-stream";

/** A sample file for the download URLs in the contract's examples. */
interface Download {
  folder: string;
  contentType: string;
  content(): Uint8Array | Promise<Uint8Array>;
}

const log = strToU8("2026-01-01T12:00:00.0000000Z Compiled 12 files\n");
const sample = strToU8("A sample file from the forgeline mock.\n");

async function sampleTarball(): Promise<Uint8Array> {
  const tar = pack();
  tar.entry({ name: "sample.txt" }, Buffer.from(sample));
  tar.finalize();
  return gzipSync(await buffer(tar));
}

const downloads: Download[] = [
  { folder: "/downloads/job-logs/", contentType: "text/plain; charset=utf-8", content: () => log },
  { folder: "/downloads/run-logs/", contentType: "application/zip", content: () => zipSync({ "0_build.txt": log }) },
  { folder: "/downloads/artifacts/", contentType: "application/zip", content: () => zipSync({ "sample.txt": sample }) },
  { folder: "/downloads/caches/", contentType: "application/octet-stream", content: () => sample },
  { folder: "/downloads/release-assets/", contentType: "application/octet-stream", content: () => sample },
  { folder: "/acme/widgets/releases/download/", contentType: "application/octet-stream", content: () => sample },
  { folder: "/-/raw/", contentType: "text/plain; charset=utf-8", content: () => sample },
  { folder: "/-/tarball/", contentType: "application/x-gzip", content: sampleTarball },
  { folder: "/-/zipball/", contentType: "application/zip", content: () => zipSync({ "sample.txt": sample }) },
  { folder: "/archives/", contentType: "application/gzip", content: sampleTarball },
];

export const findDownload = (path: string): Download | undefined =>
  downloads.find(({ folder }) => path.startsWith(folder));

/** Needs no token, as on the server. The signature and the expiry time are not checked. */
export async function serveDownload({ contentType, content }: Download): Promise<Response> {
  const body = Buffer.from(await content());
  return new Response(body, {
    headers: { "Access-Control-Allow-Origin": "*", "Content-Type": contentType, "Content-Length": `${body.length}` },
  });
}
