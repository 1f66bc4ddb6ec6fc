import type { Call } from "../../kernel/http/call.ts";
import { anonymous } from "../../modules/access/index.ts";
import { refusalForFailure } from "../http/failure.ts";
import { findSession } from "../http/session.ts";
import { PageContext } from "../web/context.ts";
import { metered } from "../web/people/write.ts";
import { contentPolicy } from "../web/protection.ts";
import type { Html } from "../web/route.ts";
import { respond } from "../web/serve.tsx";
import { answerUserCode, askForUserCode } from "./device-flow.ts";
import { answerManifest } from "./manifest-flow.tsx";
import { errorPage, noteRefusal } from "./pages.tsx";
import { bodyParams, type Params } from "./parameters.ts";
import { answerConsent, askForConsent } from "./web-flow.ts";

type Handler = (page: PageContext, form: Params) => Promise<Html | Response>;

const handlers = { askForConsent, answerConsent, askForUserCode, answerUserCode, answerManifest } satisfies Record<
  string,
  Handler
>;

export type OAuthPage = keyof typeof handlers;

/**
 * Unlike other pages, these are served with the pages turned off, and take a post from any site or program.
 * `submitConsent` decides whether a post may use the sign-in. Only such a post counts against a limit.
 */
export async function serveOAuthPage(call: Call, name: OAuthPage): Promise<Response> {
  const session = call.services.settings.pages ? await findSession(call) : undefined;
  const page = new PageContext(
    session?.call ?? call,
    session?.viewer ?? anonymous,
    session?.secret,
    async () => undefined,
  );
  page.headers.set("Content-Security-Policy", contentPolicy(null));
  try {
    const form = call.request.method === "POST" ? await bodyParams(call) : {};
    page.form = new URLSearchParams(form as Record<string, string>);
    const handle = (): Promise<Html | Response> => handlers[name](page, form);
    const usesSignIn = session && form.decision === "authorize" && !form.token?.trim();
    return await respond(
      page,
      await (usesSignIn ? metered(page, { id: name, createsContent: true }, handle) : handle()),
    );
  } catch (error) {
    noteRefusal(page, refusalForFailure(call, error, call.services.logger));
    return respond(page, errorPage());
  }
}
