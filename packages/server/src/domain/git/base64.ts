import { Invalid } from "../errors.ts";

/** `Buffer.from` alone would skip what is not Base64, and so store bytes that the caller never meant. */
export function decodeContent(text: string): Buffer {
  const compact = text.replace(/\s/g, "");
  const bytes = Buffer.from(compact, "base64");
  if ([compact, `${compact}=`, `${compact}==`].includes(bytes.toString("base64"))) return bytes;
  throw new Invalid({ field: "content", code: "invalid", message: "content is not valid Base64." });
}

export const encodeContent = (bytes: Buffer): string => bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
