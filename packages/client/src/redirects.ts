import { copyOf, discard, isRead, type Transport } from "./transport.ts";

const maxRedirects = 5;
const credentialHeaders = ["authorization", "proxy-authorization", "cookie"];

/**
 * A browser hides where a redirect leads, so it has to follow by itself; it drops `Authorization` on leaving the origin.
 * The runtimes that hide redirects are those that also keep a script from setting `Cookie`.
 */
const hidesRedirects = ({ url }: Request): boolean =>
  !new Request(url, { headers: { cookie: "probe" } }).headers.has("cookie");

function destinationOf({ status, headers }: Response, request: Request): URL | undefined {
  const location = headers.get("location");
  // Only 307 and 308 say that a write was not applied and should be sent again as it is.
  const followed = isRead(request) ? [301, 302, 303, 307, 308] : [307, 308];
  return location !== null && followed.includes(status) ? new URL(location, request.url) : undefined;
}

async function redirected(request: Request, destination: URL): Promise<Request> {
  const { method, signal, cache, credentials } = request;
  const headers = new Headers(request.headers);
  if (destination.origin !== new URL(request.url).origin) for (const name of credentialHeaders) headers.delete(name);
  const body = isRead(request) ? undefined : await request.arrayBuffer();
  const init = { method, headers, body, signal, cache, credentials };
  return new Request(destination, init);
}

/** Follows redirects here, because an injected `fetch` may not follow them, or may take the token along. */
export function withRedirects(send: Transport): Transport {
  return async (first) => {
    if (first.redirect !== "follow") return send(first);
    const redirect = hidesRedirects(first) ? "follow" : "manual";
    let request = first;
    for (let followed = 0; ; followed++) {
      const sent = copyOf(request, { redirect });
      const response = await send(sent);
      const destination = destinationOf(response, sent);
      if (!destination || followed === maxRedirects) return response;
      discard(response);
      request = await redirected(request, destination);
    }
  };
}
