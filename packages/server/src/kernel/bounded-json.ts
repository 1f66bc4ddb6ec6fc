import { Invalid } from "./errors.ts";

const maxBytes = 65_536;

/** A field that may hold any JSON, as text. It is small enough to be copied into each payload. */
export function boundedJson(value: unknown, field: string): string {
  const json = JSON.stringify(value);
  if (Buffer.byteLength(json) <= maxBytes) return json;
  throw new Invalid({ field, message: `${field} may have at most ${maxBytes} bytes of JSON.` });
}
