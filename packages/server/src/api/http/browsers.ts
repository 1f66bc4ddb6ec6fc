import type { Call } from "../../kernel/http/call.ts";
import { isApiPath } from "../../kernel/http/page-paths.ts";

const asksForData = (headers: Headers): boolean => /json|vnd\./i.test(headers.get("accept") ?? "");

/** Whether a person is likely to read the answer. */
export const isBrowser = ({ headers }: Request): boolean =>
  /text\/html/i.test(headers.get("accept") ?? "") && !asksForData(headers) && !headers.has("authorization");

/** Another client, such as curl, gets a page too, but only at an address that is clearly not the API's. */
export function mayBeForPage({ request, services, target }: Call): boolean {
  if (!services.settings.pages || target.prefix !== "" || target.ids) return false;
  if (isBrowser(request)) return true;
  const { method, headers } = request;
  const isRead = method === "GET" || method === "HEAD";
  return !asksForData(headers) && (isRead || !headers.has("authorization")) && !isApiPath(target.path);
}
