import { sha256 } from "../platform/crypto.ts";

export const jsonType = "application/json; charset=utf-8";

declare const rendered: unique symbol;

/** A value of type T that is JSON already, in the dialect that goes out. */
export class Prerendered<T> {
  declare readonly [rendered]: T;
  readonly bytes: Buffer;
  readonly digest: string;

  constructor(text: string) {
    // Not from the shared pool, where one cached record would keep its neighbours alive.
    this.bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(text));
    this.bytes.write(text);
    this.digest = sha256(this.bytes);
  }
}

/** T, with any object in it optionally rendered ahead of time. */
export type Renderable<T> = T extends readonly (infer Item)[]
  ? readonly Renderable<Item>[]
  : T extends object
    ? Prerendered<T> | { [Key in keyof T]: Renderable<T[Key]> }
    : T;

type Part = string | Prerendered<unknown>;

function holdsPrerendered(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return value instanceof Prerendered || Object.values(value).some(holdsPrerendered);
}

function collect(value: unknown, parts: Part[]): void {
  if (value instanceof Prerendered) parts.push(value);
  else if (!holdsPrerendered(value)) parts.push(JSON.stringify(value));
  else if (Array.isArray(value)) {
    value.forEach((item, index) => {
      parts.push(index === 0 ? "[" : ",");
      collect(item, parts);
    });
    parts.push("]");
  } else {
    let separator = "{";
    for (const [key, item] of Object.entries(value as object)) {
      if (item === undefined) continue;
      parts.push(`${separator}${JSON.stringify(key)}:`);
      collect(item, parts);
      separator = ",";
    }
    parts.push("}");
  }
}

export interface Encoded {
  body: Buffer | string;
  /** Changes when the body does. It is made from the digests of rendered records, so they are not hashed again. */
  digest: string;
}

export function encodeJson(value: unknown): Encoded {
  const parts: Part[] = [];
  collect(value, parts);
  const [only = ""] = parts;
  if (parts.length === 1) {
    return typeof only === "string" ? { body: only, digest: sha256(only) } : { body: only.bytes, digest: only.digest };
  }
  return {
    body: Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part.bytes))),
    digest: sha256(parts.map((part) => (typeof part === "string" ? part : part.digest)).join("")),
  };
}
