import type { Db } from "../../kernel/db.ts";
import { NotFound, Refusal } from "../../kernel/errors.ts";
import {
  type AuthorizationRequest,
  checkCodeChallenge,
  chooseRedirectUri,
  createAuthorizationCode,
  findClient,
  grantAskedBy,
  OAuthError,
  type OAuthFields,
} from "../../modules/apps/index.ts";
import type { PageContext } from "../web/context.ts";
import type { Html } from "../web/route.ts";
import { submitConsent } from "./consent.ts";
import { consentPage, noteRefusal } from "./pages.tsx";
import { type Params, queryParams } from "./parameters.ts";

export function sendBack(redirectUri: string, fields: OAuthFields, state: string | undefined): Response {
  const url = new URL(redirectUri);
  // Whoever wrote the link must not be able to plant an answer in it.
  for (const name of ["code", "state", "error", "error_description"]) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, String(value));
  if (state !== undefined) url.searchParams.set("state", state);
  // After a 303, no browser posts the user's token on to the client.
  return new Response(null, { status: 303, headers: { Location: url.href } });
}

/** Checks the request in the query, and lets `answer` respond to it. */
async function withRequest(
  db: Db,
  query: Params,
  answer: (request: AuthorizationRequest) => Promise<Html | Response> | Html,
): Promise<Html | Response> {
  const client = await findClient(db, query.client_id);
  if (!client) throw new NotFound("No app has this client_id.");
  const redirectUri = chooseRedirectUri(client, query.redirect_uri);
  // Errors can be sent to the client only now that the redirect URI is known to be its own.
  try {
    if ((query.response_type ?? "code") !== "code") throw new OAuthError("unsupported_response_type");
    const codeChallenge = checkCodeChallenge(query.code_challenge, query.code_challenge_method);
    return await answer({ client, redirectUri, codeChallenge, grant: grantAskedBy(client, query.scope) });
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    return sendBack(redirectUri, error.fields, query.state);
  }
}

export async function askForConsent({ call }: PageContext): Promise<Html | Response> {
  return withRequest(call.services.store.read, queryParams(call), consentPage);
}

export async function answerConsent(page: PageContext): Promise<Html | Response> {
  const { call } = page;
  const query = queryParams(call);
  return call.services.write((tx) =>
    withRequest(tx.db, query, async (request) => {
      const outcome = await submitConsent(tx, page, (asUser, viewer) =>
        createAuthorizationCode(asUser, viewer, request),
      );
      if (outcome instanceof Refusal) {
        noteRefusal(page, outcome);
        return consentPage(request);
      }
      if (outcome === "denied") throw new OAuthError("access_denied");
      return sendBack(request.redirectUri, { code: outcome.approved }, query.state);
    }),
  );
}
