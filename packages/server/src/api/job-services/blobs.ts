// The part of Azure's blob protocol that the standard actions upload with: Put Blob, Put Block and Put Block List.

import { html } from "hono/html";
import { Refusal } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import { commitBlocks, maxBlocks, stageBlock, type UploadAddress, wholeFile } from "../../modules/actions/index.ts";
import { parseText, readBody, streamBody } from "../http/body.ts";
import { refusalForFailure } from "../http/failure.ts";
import { servicesFor } from "./caller.ts";

const folder = "/_services/uploads";
const blockName = /^[A-Za-z0-9+/=]{1,100}$/;
const maxListBytes = maxBlocks * 150;

/** Azure's client wants three segments, and the actions hide a parameter named `sig` from the log. */
export const uploadUrl = ({ web }: { web: string }, { id, signature }: UploadAddress): string =>
  `${web}${folder}/${id}?sig=${signature}`;

function namesIn(list: string): string[] {
  if (!list.includes("<BlockList")) throw new Refusal(400, "The body is not a BlockList");
  return Array.from(list.matchAll(/<(?:Latest|Uncommitted|Committed)>([^<]*)</g), ([, name = ""]) => name);
}

async function put(call: Call): Promise<Response> {
  const { request, target } = call;
  const query = new URLSearchParams(target.query);
  const address = { id: Number(target.path.slice(folder.length + 1)), signature: query.get("sig") ?? "" };
  const services = servicesFor(call, `upload ${address.id}`);
  const stage = (name: string): Promise<void> =>
    stageBlock(services, address, name, (limit) => streamBody(request, limit));
  const [part, name] = [query.get("comp"), query.get("blockid") ?? ""];
  if (part === null) await stage(wholeFile);
  else if (part === "block" && blockName.test(name)) await stage(name);
  else if (part === "blocklist") {
    await commitBlocks(services, address, async () => namesIn(parseText(await readBody(request, maxListBytes))));
  } else throw new Refusal(400, "Send a whole file, comp=block with a blockid in Base64, or comp=blocklist");
  return new Response(null, { status: 201 });
}

async function refuse(call: Call, error: unknown): Promise<Response> {
  const { status, message, headers } = refusalForFailure(call, error, call.services.logger);
  const body = await html`<Error><Code>${status}</Code><Message>${message}</Message></Error>`;
  return new Response(String(body), { status, headers: { ...headers, "Content-Type": "application/xml" } });
}

export const blobRoute: RawRoute = {
  method: "put",
  path: `${folder}/:id{[0-9]{1,15}}`,
  serve: (call) => put(call).catch((error) => refuse(call, error)),
};
