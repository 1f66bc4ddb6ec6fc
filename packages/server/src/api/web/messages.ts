// A message for the page that follows a form. It is signed, so that nobody else can put words on our pages.

import type { Call } from "../../kernel/http/call.ts";
import { cookieHeader, readCookie } from "../http/session.ts";

const purpose = "page message";
const maxLength = 300;

/** The value of a `Set-Cookie` header. */
export function leaveMessage(call: Call, message: string): string {
  const text = Buffer.from(message.slice(0, maxLength)).toString("base64url");
  return cookieHeader(call, "message", `${text}.${call.services.masterKey.sign(purpose, text)}`, 60);
}

/** Removes it too, through the response's headers. */
export function takeMessage(call: Call, headers: Headers): string | undefined {
  const [text, signature = ""] = readCookie(call, "message")?.split(".") ?? [];
  if (!text || !call.services.masterKey.hasSigned(purpose, text, signature)) return undefined;
  headers.append("Set-Cookie", cookieHeader(call, "message", "", 0));
  return Buffer.from(text, "base64url").toString();
}
