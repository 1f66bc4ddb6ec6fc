import { readFile } from "../../domain/stored-files.ts";
import type { Call } from "../../http/call.ts";
import type { Page } from "../../http/router.ts";
import { timestamp } from "../../platform/clock.ts";
import type { MasterKey } from "../../platform/crypto.ts";
import { findArchive } from "./store.ts";

const purpose = "archive download";
const lifetimeSeconds = 300;

export function signedArchiveUrl(key: MasterKey, web: string, guid: string, now: string): string {
  const expires = Date.parse(now) / 1000 + lifetimeSeconds;
  return `${web}/archives/${guid}.tar.gz?expires=${expires}&signature=${key.sign(purpose, `${guid} ${expires}`)}`;
}

const refusal = (status: number, message: string): Response =>
  Response.json({ message, status: String(status) }, { status, headers: { "Cache-Control": "no-store" } });

async function serve({ services: { clock, masterKey, store }, target }: Call): Promise<Response> {
  const guid = /^\/archives\/([0-9a-f-]{36})\.tar\.gz$/.exec(target.path)?.[1];
  if (!guid) return refusal(404, "Not Found");
  const query = new URLSearchParams(target.query);
  const expires = query.get("expires");
  if (!masterKey.hasSigned(purpose, `${guid} ${expires}`, query.get("signature") ?? "")) {
    return refusal(403, "The signature of this URL is not valid");
  }
  const file = await findArchive(store.read, guid, timestamp(clock.now()));
  if (!file) return refusal(404, "Not Found");
  if (Number(expires) * 1000 <= clock.now()) return refusal(403, "This URL has expired; ask for the archive again");
  const chunks = readFile(store.read, file);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(body, {
    headers: {
      "Content-Type": "application/gzip",
      "Content-Length": String(file.size),
      "Content-Disposition": `attachment; filename="${guid}.tar.gz"`,
      "Cache-Control": "no-store",
    },
  });
}

export const archivePage: Page = { method: "get", path: "/archives/:file", serve };
