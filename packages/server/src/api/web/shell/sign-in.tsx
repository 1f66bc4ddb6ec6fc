import { Forbidden, Unauthorized } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { endSession, sessionSeconds, startSession, type Token } from "../../../modules/apps/index.ts";
import { sha256 } from "../../../platform/crypto/crypto.ts";
import { assertCurrent, authenticateByHash } from "../../http/authenticate.ts";
import { networkOf } from "../../http/client-address.ts";
import { cookieHeader } from "../../http/session.ts";
import { assertMayGuess, countWrongGuess } from "../../oauth/wrong-guesses.ts";
import type { PageContext } from "../context.ts";
import { localPath } from "../protection.ts";
import type { Html } from "../route.ts";
import { Field, Form, Layout, Submit } from "../ui/index.ts";

function returnPath({ call, form, query }: PageContext): string {
  const path = localPath(call, form.get("return_to") ?? query.get("return_to") ?? call.request.headers.get("referer"));
  return /^(\/-)?\/log(in|out)\/?(\?|$)/.test(path) ? "/" : path;
}

export function signInPage(page: PageContext): Html {
  return (
    <Layout title="Sign in" width="narrow">
      <h1 class="title is-4 mt-5">Sign in</h1>
      <Form action="/login" class="list-box p-5" hidden={{ return_to: returnPath(page) }}>
        <Field
          name="token"
          label="Token"
          type="password"
          required
          help="You can then do what the token can, until it ends or you sign out."
        />
        <Submit>Sign in</Submit>
      </Form>
      <p class="muted">
        The server prints a token when it starts with the demo data. A seed lists its own, and whoever runs the server
        can make one with <code>forgeline token create</code>.
      </p>
    </Layout>
  );
}

async function findToken({ db, now }: WriteContext, secret: string): Promise<Token | undefined> {
  try {
    const viewer = await authenticateByHash(db, sha256(secret), false);
    if (viewer) assertCurrent(viewer, Date.parse(now));
    return viewer?.token ?? undefined;
  } catch (error) {
    if (error instanceof Unauthorized) return undefined;
    throw error;
  }
}

export async function signIn(page: PageContext): Promise<Response> {
  const { call, services, session } = page;
  const address = networkOf(services.limiter.addressOf(call));
  const secret = await services.write(
    async (tx) => {
      await assertMayGuess(services, address);
      const token = await findToken(tx, page.field("token").trim());
      if (!token) return countWrongGuess(services, address);
      if (session) await endSession(tx, session);
      return startSession(tx, token);
    },
    { caller: address },
  );
  if (!secret) throw new Forbidden("That token is unknown, revoked or expired.");
  page.headers.append("Set-Cookie", cookieHeader(call, "session", secret, sessionSeconds));
  return page.redirect(returnPath(page));
}

export async function signOut(page: PageContext): Promise<Response> {
  const { call, services, session } = page;
  if (session) await services.write((tx) => endSession(tx, session));
  page.headers.append("Set-Cookie", cookieHeader(call, "session", "", 0));
  return page.redirect("/", "You are signed out.");
}
