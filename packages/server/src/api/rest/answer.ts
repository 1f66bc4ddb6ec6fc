import { isUtf8 } from "node:buffer";
import { type Route, toGithub } from "@forgeline/contract";
import type { Call } from "../../kernel/http/call.ts";
import type { Cursors, ReplyOptions } from "../../kernel/http/handler.ts";
import { headerNames } from "../../kernel/http/header-names.ts";
import { type Encoded, encodeJson, jsonType } from "../../kernel/http/json.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { sha256 } from "../../platform/crypto/crypto.ts";
import type { Page } from "../../platform/db/paging.ts";
import type { TempFile } from "../../platform/files/temp-file.ts";
import { mediaTypeHeader } from "./negotiate.ts";
import { linkHeader, pageLinks } from "./paging.ts";

/** A handler's reply, encoded. The headers that every response has are added later. */
export interface Answer {
  status: number;
  body: Buffer | string | null;
  /** Holds the body instead, and can be sent once. */
  file?: TempFile;
  headers: Record<string, string>;
}

export interface AnyReply extends ReplyOptions {
  status: number;
  body?: unknown;
  variant?: string;
  total?: number;
  links?: Cursors;
}

function encode(
  { services }: Call,
  { body, variant, large }: AnyReply,
  { type, shape }: Route["replies"][string],
): Encoded & { type: string } {
  if (variant === "raw") {
    const bytes = Buffer.from(String(body), "latin1");
    const charset = (large?.isText ?? isUtf8(bytes)) ? "; charset=utf-8" : "";
    return { body: bytes, outline: sha256(bytes), type: `application/vnd.${services.dialect}.raw${charset}` };
  }
  if (type.endsWith("json"))
    return {
      type: variant === "sarif" ? type : jsonType,
      ...encodeJson(services.dialect === "github" ? toGithub(body, shape) : body),
    };
  const spelled = type.replace("vnd.service", `vnd.${services.dialect}`);
  return { body: String(body), outline: String(body), type: `${spelled}; charset=utf-8` };
}

export function answerFor(
  call: Call,
  route: Route,
  { viewer, page }: { viewer: Viewer; page: Page | undefined },
  reply: AnyReply,
): Answer {
  const { status, variant, total, large } = reply;
  const { dialect } = call.services;
  const declared = route.replies[variant ? `${status}:${variant}` : status];
  // Without a length, Node would send an empty body in chunks.
  if (!declared)
    return { status, body: null, headers: { ...(status !== 204 && { "Content-Length": "0" }), ...reply.headers } };

  const encoded = encode(call, reply, declared);
  const { body, type } = encoded;
  const { outline } = large ?? encoded;
  const links = page && total !== undefined ? pageLinks(page, total) : reply.links;
  // Only JSON comes in pages.
  const link = links && type === jsonType && linkHeader(call, links);
  const headers: Record<string, string> = {
    "Content-Type": type,
    "Cache-Control":
      viewer.kind === "anonymous" ? "public, max-age=60, s-maxage=60" : "private, max-age=60, s-maxage=60",
    // A page whose items are unchanged has still changed when another page appears after it.
    ETag: `"${sha256(link ? outline + link : outline)}"`,
  };
  if (link) headers.Link = link;
  if (variant) headers[headerNames[dialect].mediaType] = mediaTypeHeader(dialect, variant, type);
  Object.assign(headers, reply.headers);
  return large ? { status, body: null, file: large.file, headers } : { status, body, headers };
}
