import type { Call } from "../../kernel/http/call.ts";
import type { Services } from "../../kernel/services.ts";
import { basePathOf } from "./base-path.ts";

/** A browser applies `form-action` to every redirect that follows a form, so a page that sends people to an app passes null. */
export const contentPolicy = (formAction: string | null = "'self'"): string =>
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
  `base-uri 'none'; frame-ancestors 'none'${formAction === null ? "" : `; form-action ${formAction}`}`;

export const pageHeaders = (): Headers =>
  new Headers({
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": contentPolicy(),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    // With `no-referrer`, a browser would hide the origin of our own forms.
    "Referrer-Policy": "same-origin",
    "X-Frame-Options": "DENY",
    Vary: "Accept, Authorization, Cookie",
  });

export const formTokenField = "authenticity_token";
const purpose = "form";

export const formToken = ({ masterKey }: Services, session: string): string => masterKey.sign(purpose, session);

export const hasFormToken = ({ masterKey }: Services, session: string, form: URLSearchParams): boolean =>
  masterKey.hasSigned(purpose, session, form.get(formTokenField) ?? "");

/** Another port of the same host is another site here. A program sends neither header, and no browser's cookie. */
export function isFromOtherSite({ request: { headers }, target, web }: Call): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  const origin = headers.get("origin");
  // By host and port, as a proxy may have ended TLS.
  const host = origin && URL.canParse(origin) && new URL(origin).host;
  return origin !== null && host !== new URL(target.origin).host && host !== new URL(web).host;
}

/** The path and query of an address on this server. Anything else gives the start page. */
export function localPath(call: Call, address: string | null): string {
  const { web } = call;
  const url = address && URL.canParse(address, web) ? new URL(address, web) : undefined;
  if (url?.host !== new URL(web).host || !/^https?:$/.test(url.protocol)) return "/";
  // A whole URL, such as the referrer, has the base path.
  const isWhole = address?.startsWith(`${web}/`) && url.href.startsWith(`${web}/`);
  const path = isWhole ? url.pathname.slice(basePathOf(call).length) : url.pathname;
  return path.replace(/^\/*/, "/") + url.search + url.hash;
}
