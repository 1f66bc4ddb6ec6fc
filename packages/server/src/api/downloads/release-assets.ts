import { found } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { redirectTo, signedUrl } from "../../kernel/http/downloads.ts";
import {
  assetDownloadUrl,
  assetFiles,
  findAssetToDownload,
  findLatestRelease,
  type Reader,
} from "../../modules/releases/index.ts";
import { timestamp } from "../../platform/clock.ts";

/** Answers a `browser_download_url`. The segments follow `/releases/`: `download/{tag}/{name}` or `latest/download/{name}`. */
export async function serveReleaseAsset(call: Call, reader: Reader, [folder, ...rest]: string[]): Promise<Response> {
  const { db, repo } = reader;
  const name = rest.pop() ?? "";
  if (folder === "latest") {
    const release = found(await findLatestRelease(db, repo.id));
    return new Response(null, redirectTo(assetDownloadUrl(name, release, repo, call)));
  }
  const { id } = found(await findAssetToDownload(reader, rest.join("/"), name));
  const signer = { services: call.services, view: call, now: timestamp(call.services.clock.now()) };
  return new Response(null, redirectTo(signedUrl(signer, assetFiles, id)));
}
