import { timestamp } from "../../platform/clock.ts";
import type { Db } from "../db.ts";
import type { Services } from "../services.ts";
import { readFile, type StoredFile } from "../stored-files.ts";
import type { Call, RawRoute } from "./call.ts";
import type { CommonContext } from "./handler.ts";

export interface Download {
  filename: string;
  chunks: AsyncGenerator<Buffer>;
  /** Undefined for a file that is generated as it is sent. */
  size?: number;
  /** The bytes from `start` up to `end`, if a part can be read. */
  slice?(start: number, end: number): AsyncGenerator<Buffer>;
}

/** One kind of file that is served, without a token, at `{folder}/{name}{extension}` to whoever has the signed URL. */
export interface DownloadKind {
  /** Names the file in messages. It is signed too, so a signature is valid only for its own kind. */
  noun: string;
  folder: string;
  extension: string;
  contentType: string;
  /** Undefined if the file is gone. The signature of `name` has been checked. */
  open(
    name: string,
    context: { db: Db; services: Services; now: string; signal: AbortSignal },
  ): Promise<Download | undefined>;
}

type Signer = Pick<CommonContext, "services" | "now"> & { view: { web: string } };

const lifetimeSeconds = 300;
const uncached = { "Cache-Control": "no-store" };
const purposeOf = ({ noun }: DownloadKind): string => `${noun} download`;

export const storedDownload = (db: Db, file: StoredFile | undefined, filename: string): Download | undefined =>
  file && {
    filename,
    size: file.size,
    chunks: readFile(db, file),
    slice: (start, end) => readFile(db, file, start, end),
  };

export function signedUrl({ services, view, now }: Signer, kind: DownloadKind, name: string | number): string {
  const expires = Date.parse(now) / 1000 + lifetimeSeconds;
  const signature = services.masterKey.sign(purposeOf(kind), `${name} ${expires}`);
  return `${view.web}${kind.folder}/${name}${kind.extension}?expires=${expires}&signature=${signature}`;
}

export const redirectTo = (url: string): { status: 302; headers: Record<string, string> } => ({
  status: 302,
  headers: { Location: url, ...uncached },
});

const refusal = (status: number, message: string): Response =>
  Response.json({ message, status: String(status) }, { status, headers: uncached });

export function disposition(filename: string): string {
  const plain = filename.replace(/[^\w. -]/g, "_");
  const encoded = Buffer.from(filename).toString("hex").replace(/../g, "%$&");
  return `attachment; filename="${plain}"${plain === filename ? "" : `; filename*=UTF-8''${encoded}`}`;
}

/** Reads a chunk only when the last has been taken, and none for a HEAD. `first` is one that was read already. */
export const streamOf = (chunks: AsyncGenerator<Buffer>, first?: Buffer): ReadableStream<Uint8Array> =>
  new ReadableStream(
    {
      start: (controller) => first && controller.enqueue(first),
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: async () => void (await chunks.return(undefined)),
    },
    { highWaterMark: 0 },
  );

/** The one range that a header asks for. Any other header is ignored, as RFC 9110 allows. */
function rangeIn(header: string | null, size: number): { start: number; end: number } | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? "") ?? [];
  if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size } : undefined;
  if (last && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: last ? Math.min(size, Number(last) + 1) : size };
}

function send({ chunks, size, slice }: Download, asked: Headers, common: Record<string, string>): Response {
  const headers = new Headers(common);
  if (size !== undefined) headers.set("Content-Length", String(size));
  if (slice) headers.set("Accept-Ranges", "bytes");
  // A download has no validator, so no If-Range can match.
  const range = slice && !asked.has("if-range") && rangeIn(asked.get("range"), size ?? 0);
  if (!range) return new Response(streamOf(chunks), { headers });
  const { start, end } = range;
  if (start >= end) return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${size}` } });
  headers.set("Content-Length", String(end - start));
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${size}`);
  return new Response(streamOf(slice(start, end)), { status: 206, headers });
}

async function serve(kind: DownloadKind, { request, services, target }: Call): Promise<Response> {
  const { clock, masterKey, store } = services;
  const [, name = "", extension] = /^([\w-]+)(.*)$/.exec(target.path.slice(kind.folder.length + 1)) ?? [];
  if (extension !== kind.extension) return refusal(404, "Not Found");
  const query = new URLSearchParams(target.query);
  const expires = query.get("expires");
  if (!masterKey.hasSigned(purposeOf(kind), `${name} ${expires}`, query.get("signature") ?? "")) {
    return refusal(403, "The signature of this URL is not valid");
  }
  const now = timestamp(clock.now());
  const download = await kind.open(name, { db: store.read, services, now, signal: request.signal });
  if (!download) return refusal(404, "Not Found");
  if (Number(expires) * 1000 <= clock.now()) {
    return refusal(403, `This URL has expired; ask for the ${kind.noun} again`);
  }
  return send(download, request.headers, {
    "Content-Type": kind.contentType,
    "Content-Disposition": disposition(download.filename),
    "X-Content-Type-Options": "nosniff",
    // A browser follows the API's redirect only to a page that allows it.
    "Access-Control-Allow-Origin": "*",
    ...uncached,
  });
}

export const downloadRoute = (kind: DownloadKind): RawRoute => ({
  method: "get",
  path: `${kind.folder}/:file`,
  serve: (call) => serve(kind, call),
});
