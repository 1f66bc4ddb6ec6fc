import { bodyOf, type Document, inline, type Operation, type Parameter } from "@forgeline/codegen";
import fc, { type Arbitrary } from "fast-check";
import type { ExampleRequest } from "../../../contract-tests/src/example-request.ts";
import { toJson, toText, variantOf } from "./values.ts";

export interface Draft {
  /** Already percent-encoded, well or badly. */
  segments: string[];
  query: string[];
  body: string | Uint8Array | undefined;
  token: string | undefined;
}

type Change = (draft: Draft) => Draft;

const brokenEscapes = fc.constantFrom("%", "%z", "a%2", "%ff", "%c0%80", "%ed%a0%80", "%e8%aa", "%00", "%25", "%2f");

/** Half a surrogate pair has no UTF-8, so it goes as the bytes that a careless client would send. */
const encode = (value: unknown): string =>
  toText(value)
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join("%ed%a0%80");

function encodedValues(document: Document, { schema }: Parameter, example: unknown): Arbitrary<string> {
  const values = variantOf(inline(document, schema), example).map((value) =>
    Array.isArray(value) ? value.map(encode).join(",") : encode(value),
  );
  return fc.oneof({ weight: 9, arbitrary: values }, brokenEscapes);
}

function pathChanges(document: Document, { path, parameters }: Operation, start: Draft): Arbitrary<Change>[] {
  return path.split("/").flatMap((segment, at, all) => {
    const parameter = parameters.find(({ name, in: place }) => place === "path" && segment.includes(`{${name}}`));
    if (!parameter) return [];
    const change = encodedValues(document, parameter, decodeURIComponent(start.segments[at] ?? "")).map(
      (value): Change =>
        (draft) => ({ ...draft, segments: draft.segments.map((old, index) => (index === at ? value : old)) }),
    );
    // A wrong parent is the same 404 everywhere, so the operation's own parameter gets more turns.
    return Array(all.slice(at + 1).some((later) => later.includes("{")) ? 1 : 4).fill(change);
  });
}

function queryChanges(document: Document, { parameters }: Operation): Arbitrary<Change>[] {
  return parameters
    .filter((parameter) => parameter.in === "query")
    .map((parameter) =>
      encodedValues(document, parameter, parameter.example).map(
        (value): Change =>
          (draft) => ({ ...draft, query: [...draft.query, `${parameter.name}=${value}`] }),
      ),
    );
}

function bodyChanges(document: Document, operation: Operation, example: unknown): Arbitrary<Change>[] {
  const declared = bodyOf(operation);
  if (!declared) return [];
  const bytes = fc.uint8Array({ maxLength: 40 });
  const variants = variantOf(inline(document, declared.media.schema), example instanceof Uint8Array ? "" : example);
  const bodies = fc.oneof({ weight: 40, arbitrary: variants.map(declared.kind === "json" ? toJson : toText) }, bytes);
  return [
    bodies.map(
      (body): Change =>
        (draft) => ({ ...draft, body }),
    ),
  ];
}

const strayChanges: Arbitrary<Change> = fc.oneof(
  fc.tuple(fc.constantFrom("__proto__", "constructor[prototype]", "%", "page", "per_page"), brokenEscapes).map(
    (pair): Change =>
      (draft) => ({ ...draft, query: [...draft.query, pair.join("=")] }),
  ),
  fc.constantFrom("bo", "cy", "dee", undefined).map(
    (token): Change =>
      (draft) => ({ ...draft, token }),
  ),
);

function draftOf({ path, body, token }: ExampleRequest): Draft {
  const [pathname = "", query] = path.split("?");
  const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
  return { segments: pathname.split("/"), query: query?.split("&") ?? [], body: isRaw ? body : toJson(body), token };
}

export const targetOf = ({ segments, query }: Draft): string =>
  segments.join("/") + (query.length > 0 ? `?${query.join("&")}` : "");

/** One or two changes to the example request, so that most of what is sent still reaches the handler. */
export function requestsLike(document: Document, operation: Operation, example: ExampleRequest): Arbitrary<Draft> {
  const start = draftOf(example);
  const places: [weight: number, Arbitrary<Change>[]][] = [
    [2, pathChanges(document, operation, start)],
    [10, queryChanges(document, operation)],
    [20, bodyChanges(document, operation, example.body)],
    [1, [strayChanges]],
  ];
  const change = fc.oneof(
    ...places.flatMap(([weight, changes]) => (changes.length > 0 ? { weight, arbitrary: fc.oneof(...changes) } : [])),
  );
  return fc
    .tuple(change, fc.option(change, { freq: 2 }))
    .map(([first, second]) => first(second ? second(start) : start));
}
