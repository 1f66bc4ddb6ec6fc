// Pages link from the root. Behind a proxy that serves us under a path, each such link gets that path in front.

import type { Call } from "../../kernel/http/call.ts";

export const basePathOf = ({ services: { baseUrl } }: Call): string =>
  baseUrl ? new URL(baseUrl).pathname.replace(/\/$/, "") : "";

/** Users' text cannot match, as its `<` is escaped. */
export function withBasePath(call: Call, html: string): string {
  const base = basePathOf(call);
  if (!base) return html;
  return html.replace(/<[a-z][^<>]*>/g, (tag) =>
    tag.replace(/ (href|src|action|formaction)="\/(?!\/)/gi, (_, name) => ` ${name}="${base}/`),
  );
}
