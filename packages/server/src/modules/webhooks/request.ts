import { createHmac } from "node:crypto";
import { brands } from "../../kernel/http/header-names.ts";
import type { Services } from "../../kernel/services.ts";
import { type Hook, holderOfHook, type Message } from "./tables.ts";

/** The body and headers of a delivery. The signatures cover the body as it is sent. */
export function requestFor(
  hook: Hook,
  { guid, event, payload }: Message,
  { dialect, masterKey }: Services,
): { body: Buffer; headers: Record<string, string> } {
  const brand = brands[dialect];
  const holder = holderOfHook(hook);
  const isJson = hook.content_type === "json";
  const body = Buffer.from(isJson ? payload : new URLSearchParams({ payload }).toString());
  const headers: Record<string, string> = {
    Accept: "*/*",
    "Content-Type": isJson ? "application/json" : "application/x-www-form-urlencoded",
    "User-Agent": `${brand}-Hookshot/forgeline`,
    [`X-${brand}-Delivery`]: guid,
    [`X-${brand}-Event`]: event,
    [`X-${brand}-Hook-ID`]: String(hook.id),
    [`X-${brand}-Hook-Installation-Target-ID`]: String(holder.id),
    [`X-${brand}-Hook-Installation-Target-Type`]: holder.type,
  };
  const unseal = (sealed: string): Buffer => masterKey.decrypt(Buffer.from(sealed, "base64"));
  if (hook.username || hook.password) {
    const credentials = `${hook.username ?? ""}:${hook.password ? unseal(hook.password) : ""}`;
    headers.Authorization = `Basic ${Buffer.from(credentials).toString("base64")}`;
  }
  if (hook.secret !== null) {
    const secret = unseal(hook.secret);
    const sign = (hash: string): string => `${hash}=${createHmac(hash, secret).update(body).digest("hex")}`;
    headers["X-Hub-Signature"] = sign("sha1");
    headers["X-Hub-Signature-256"] = sign("sha256");
  }
  return { body, headers };
}
