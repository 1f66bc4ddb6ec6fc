import { isRecord, type RouteFacts } from "@forgeline/contract";
import { Refusal } from "../domain/errors.ts";

export async function readBody(request: Request, limit: number): Promise<Uint8Array> {
  const tooLarge = (): Refusal => new Refusal(413, `The request body is larger than the limit of ${limit} bytes`);
  const declared = request.headers.get("content-length");
  if (Number(declared) > limit) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    if (declared !== null) return new Uint8Array(await request.arrayBuffer());
    for await (const chunk of request.body ?? []) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Refusal(400, "The request body was cut short");
  }
  if (size > limit) throw tooLarge();
  return Buffer.concat(chunks);
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parseJson(bytes: Uint8Array): unknown {
  try {
    const text = utf8.decode(bytes);
    return text.trim() === "" ? null : JSON.parse(text);
  } catch {
    throw new Refusal(400, "Problems parsing JSON");
  }
}

/** Reads JSON whatever the `Content-Type` says, as `curl -d` sends a form's. No body is an empty object. */
export function parseBody(bytes: Uint8Array, { objectOnly }: NonNullable<RouteFacts["body"]>): unknown {
  const value = parseJson(bytes) ?? {};
  if (objectOnly && !isRecord(value)) throw new Refusal(400, "Body should be a JSON object");
  return value;
}
