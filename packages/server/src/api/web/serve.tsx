import {
  Forbidden,
  Moved,
  NotFound,
  Refusal,
  Relocated,
  SecondaryLimitExceeded,
  Unauthorized,
} from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { anonymous } from "../../modules/access/index.ts";
import { parseText } from "../http/body.ts";
import { isBrowser } from "../http/browsers.ts";
import { refusalForFailure } from "../http/failure.ts";
import { identify } from "../http/identify.ts";
import { noteRefusal } from "../http/refusal-notes.ts";
import { findSession } from "../http/session.ts";
import type { Meter } from "../rate-limit/meter.ts";
import { withBody } from "../rest/large-bodies.ts";
import type { HandlerOf } from "../rest/pipeline.ts";
import { basePathOf, withBasePath } from "./base-path.ts";
import { PageContext } from "./context.ts";
import { hasFormToken, isFromOtherSite } from "./protection.ts";
import type { Html, PageRoute } from "./route.ts";
import { CurrentPage } from "./ui/current-page.ts";
import { ErrorPage } from "./ui/error-page.tsx";

/** Room for the longest comment, with each character escaped. */
const maxFormBytes = 2 ** 20;
const maxFormFields = 2000;

/** As on GitHub, a page takes nothing from the hourly budget. The secondary limits still hold. */
const rateLimit = { resource: "core", free: true, createsContent: false } as const;

function parseForm(bytes: Uint8Array): URLSearchParams {
  const text = parseText(bytes);
  if (text.split("&", maxFormFields + 1).length > maxFormFields)
    throw new Refusal(413, `A form may have at most ${maxFormFields} fields.`);
  // A browser sends each line end as CRLF.
  return new URLSearchParams(text.replace(/%0D%0A/gi, "%0A"));
}

const readForm = (call: Call): Promise<URLSearchParams> =>
  withBody(
    { request: call.request, limit: maxFormBytes, caller: call.services.limiter.addressOf(call) },
    async (bytes) => parseForm(bytes),
  );

async function openPage(call: Call, route: PageRoute, handlerOf: HandlerOf): Promise<PageContext> {
  let session = await findSession(call);
  const form = route.method === "post" ? await readForm(call) : undefined;
  if (form && (isFromOtherSite(call) || (session && !hasFormToken(call.services, session.secret, form)))) {
    if (!route.external)
      throw new Forbidden("This form is out of date, or came from another site. Go back and reload it.");
    session = undefined;
  }
  // A browser may add Basic credentials by itself, so they cannot stand for a form's protection.
  const viewer = session?.viewer ?? (form ? anonymous : await identify(call));
  const page = new PageContext(session?.call ?? call, viewer, session?.secret, handlerOf);
  if (form) page.form = form;
  return page;
}

async function handle(page: PageContext, route: PageRoute): Promise<Html | Response> {
  if (route.method === "post" && !route.anonymous && !route.external) page.requireUser();
  try {
    return await route.handler(page);
  } catch (error) {
    const isAboutForm = error instanceof Refusal && !(error instanceof Relocated || error instanceof Moved);
    if (!route.show || !isAboutForm || error instanceof Unauthorized) throw error;
    page.refusal = error;
    noteRefusal(page.call.request, error);
    page.status = error.status;
    for (const [name, value] of Object.entries(error.headers)) page.headers.set(name, value);
    return route.show(page);
  }
}

export async function respond(page: PageContext, result: Html | Response): Promise<Response> {
  const { headers } = page;
  if (result instanceof Response) {
    for (const [name, value] of result.headers) headers.set(name, value);
    if (headers.get("Location")?.startsWith("/"))
      headers.set("Location", basePathOf(page.call) + headers.get("Location"));
    return new Response(result.body, { status: result.status, headers });
  }
  const html = withBasePath(
    page.call,
    String(await (<CurrentPage.Provider value={page}>{result}</CurrentPage.Provider>).toString()),
  );
  return new Response(html.startsWith("<html") ? `<!doctype html>${html}` : html, {
    status: page.status,
    headers,
  });
}

function showFailure(page: PageContext, error: unknown): Html | Response {
  const { call, services } = page;
  const { path, query } = call.target;
  const search = query && `?${query}`;
  const isRead = call.request.method !== "POST";
  if (error instanceof Relocated && error.relocate(path) !== path) {
    const { headers } = page.redirect(error.relocate(path) + search);
    return new Response(null, { status: isRead ? 301 : 307, headers });
  }
  if (error instanceof Unauthorized && !page.user && !call.request.headers.has("authorization")) {
    const back = isRead ? path + search : call.request.headers.get("referer");
    return page.redirect(back ? `/login?${new URLSearchParams({ return_to: back })}` : "/login");
  }
  // An operation's redirect leads into the API, where the browser is nobody.
  const leadsToApi = error instanceof Moved || error instanceof Relocated;
  const refusal = leadsToApi ? new NotFound() : refusalForFailure(call, error, services.logger);
  page.refusal = undefined;
  page.status = refusal.status;
  for (const [name, value] of Object.entries(refusal.headers)) page.headers.set(name, value);
  return <ErrorPage refusal={refusal} />;
}

/** The steps that every page and form goes through. `call.params` has the route's parameters. */
export async function servePage(call: Call, route: PageRoute, handlerOf: HandlerOf): Promise<Response> {
  let page: PageContext | undefined;
  let meter: Meter | undefined;
  try {
    page = await openPage(call, route, handlerOf);
    const { method, path } = route;
    meter = call.services.limiter.meter(call, page.viewer.budget, { id: `page ${path}`, method, rateLimit });
    await meter.charge();
    return await meter.time(async (opened) => respond(opened, await handle(opened, route)), page);
  } catch (error) {
    // A program may have meant the API, and reads a limit's refusal only as JSON.
    if (error instanceof SecondaryLimitExceeded && !isBrowser(call.request)) throw error;
    page ??= new PageContext(call, anonymous, undefined, handlerOf);
    return await respond(page, showFailure(page, error));
  } finally {
    await meter?.settle(200);
  }
}
