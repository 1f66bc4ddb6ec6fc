import { Forbidden, Refusal, Unauthorized } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { classicTokenRequired, looksLikeJwt } from "../../modules/apps/index.ts";
import { assertCurrent, authenticate } from "../http/authenticate.ts";
import { identifyAgain } from "../http/identify.ts";
import type { PageContext } from "../web/context.ts";
import { hasFormToken, isFromOtherSite } from "../web/protection.ts";

/** The holder of the pasted token. Without one, whoever is signed in, if the form is one that we gave them. */
async function consentingViewer({ db, now }: WriteContext, page: PageContext): Promise<Viewer> {
  const { call, services, session, form } = page;
  const secret = page.field("token").trim();
  if (secret === "" && session) {
    if (isFromOtherSite(call) || !hasFormToken(services, session, form))
      throw new Forbidden("This form is out of date, or came from another site. Check it before you send it again.");
    return identifyAgain(db, call, page.viewer);
  }
  // Checking a signature is too slow for a transaction.
  if (looksLikeJwt(secret)) throw classicTokenRequired();
  const viewer = await authenticate(db, { secret }, Date.parse(now));
  assertCurrent(viewer, Date.parse(now));
  return viewer;
}

/**
 * Reads the consent form, and calls `approve` as the user who sent it. A refusal is returned, to be shown on the form
 * for another try, so `approve` must refuse before it writes.
 */
export async function submitConsent<Result>(
  tx: WriteContext,
  page: PageContext,
  approve: (tx: WriteContext, viewer: Viewer) => Promise<Result>,
): Promise<{ approved: Result } | "denied" | Refusal> {
  const decision = page.field("decision");
  if (decision === "deny") return "denied";
  if (decision !== "authorize") return new Refusal(400, 'The decision must be "authorize" or "deny".');
  try {
    const viewer = await consentingViewer(tx, page);
    return { approved: await approve(tx.actingAs(viewer.actor), viewer) };
  } catch (error) {
    if (error instanceof Unauthorized) return new Forbidden("That token is unknown, revoked or expired.");
    if (error instanceof Refusal) return error;
    throw error;
  }
}
