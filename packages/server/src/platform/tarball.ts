import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { UserError } from "./user-error.ts";

/** Without content it is a folder. */
export interface TarEntry {
  path: string;
  content?: Buffer | string;
}

/** Asks for each entry only when `consume` has taken the ones before it. */
export async function writeTarball(
  entries: AsyncIterable<TarEntry>,
  mtime: Date,
  consume: (bytes: AsyncIterable<Buffer>) => Promise<void>,
): Promise<void> {
  const pack = (await import("tar-stream")).pack();
  async function feed(): Promise<void> {
    for await (const { path, content } of entries) {
      const header = { name: path, mtime, type: content === undefined ? "directory" : "file" } as const;
      await new Promise<void>((resolve, reject) => {
        pack.entry(header, content ?? "", (error) => (error ? reject(error) : resolve())).on("error", reject);
      });
    }
    pack.finalize();
  }
  const written = pipeline(Readable.from(pack, { objectMode: false }), createGzip(), consume);
  await Promise.all([written, feed().catch((error) => pack.destroy(error))]);
}

/** Counts the whole tar, since folders and headers can be repeated without end too. */
const atMost = (limit: number) =>
  async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limit) throw new UserError(`It unpacks to more than the limit of ${limit} bytes.`);
      yield chunk;
    }
  };

/** The files of a tar.gz from anywhere, one at a time. Nothing is written to disk, so a path is only a label. */
export async function* readTarball(
  source: Readable,
  maxFileBytes: number,
  maxTotalBytes = Infinity,
): AsyncGenerator<{ path: string; content: Buffer }> {
  const extract = (await import("tar-stream")).extract();
  const read = pipeline(source, createGunzip(), atMost(maxTotalBytes), extract as unknown as Writable);
  // A failure also ends the loop below, which reports it.
  read.catch(() => {});
  try {
    for await (const entry of extract) {
      const { name: path, type, size } = entry.header;
      const label = JSON.stringify(path);
      if (type !== "file" && (type !== "directory" || size > 0)) throw new UserError(`${label} is not a plain file.`);
      if (size > maxFileBytes) throw new UserError(`${label} is larger than ${maxFileBytes} bytes.`);
      const pieces: Buffer[] = [];
      for await (const piece of entry) pieces.push(piece as Buffer);
      if (type === "file") yield { path, content: Buffer.concat(pieces) };
    }
    await read;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`It cannot be read as a tar.gz: ${(error as Error).message}`, { cause: error });
  } finally {
    source.destroy();
  }
}
