import { mapValues, mediaVariant } from "@forgeline/codegen";
import {
  type Answer,
  type Call,
  headerNames,
  type Input,
  jsonType,
  mediaTypeHeader,
  sha256,
} from "@forgeline/server/conventions";
import { pageOfExample } from "./paging.ts";
import type { Preference } from "./preference.ts";
import type { PrismResponse } from "./prism.ts";
import { resolveRedirect } from "./redirect.ts";

const exampleOrigin = /^https:\/\/forge\.example(?=\/|$)/;
const outsideApi = /(html|avatar|clone|svn|documentation|browser_download|diff|patch|badge)_url$/;

/** Points an example's URL at the mock. A URL of the API keeps the prefix that the request used. */
function pointAtMock({ api, web }: Call, key: string, value: unknown): unknown {
  return typeof value === "string"
    ? value.replace(exampleOrigin, () => (outsideApi.test(key) || value.includes("/-/emoji/") ? web : api))
    : value;
}

/** Prism's response, in the form that the server would give it. */
export function toServerResponse(
  call: Call,
  { query }: Input,
  { mediaType }: Preference,
  response: PrismResponse,
): Answer {
  const { status } = response;
  const example = resolveRedirect(call, response);
  const {
    ETag: _,
    "Last-Modified": __,
    ...headers
  } = mapValues(example.headers, (value, name) => String(pointAtMock(call, name, value)));
  if (!mediaType) return { status, body: null, headers };

  const page = status === 200 ? pageOfExample(call, query, example.body) : { body: example.body, link: "" };
  const isJson = mediaType.endsWith("json");
  const body = isJson ? JSON.stringify(page.body, (key, value) => pointAtMock(call, key, value)) : String(page.body);
  headers["Content-Type"] = isJson && mediaVariant(mediaType) !== "sarif" ? jsonType : `${mediaType}; charset=utf-8`;
  // The server allows caching for a minute, which here would hide an edit to the contract.
  headers["Cache-Control"] = "no-cache";
  const variant = mediaVariant(mediaType);
  if (status < 300) headers.ETag = `"${variant === "sha" ? body : sha256(body + page.link)}"`;
  if (page.link) headers.Link = page.link;
  const { dialect } = call.services;
  if (variant) headers[headerNames[dialect].mediaType] = mediaTypeHeader(dialect, variant, mediaType);
  return { status, body, headers };
}
