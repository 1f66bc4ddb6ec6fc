// Only pages and downloads read a cookie. The API, GraphQL, git and the controls never do.

import { parse, serialize } from "hono/utils/cookie";
import type { Db } from "../../kernel/db.ts";
import { badCredentials, Refusal } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { tokenHashOfSession } from "../../modules/apps/index.ts";
import { timestamp } from "../../platform/clock.ts";
import { assertCurrent, authenticateByHash } from "./authenticate.ts";
import { identify } from "./identify.ts";

type Cookie = "session" | "message";

const isSecure = ({ web, target }: Call): boolean => web.startsWith("https:") || target.origin.startsWith("https:");

/** A browser shares a host's cookies among its ports, so the name has the port. */
function nameOf(call: Call, cookie: Cookie): string {
  const { port } = new URL(call.web);
  return `${isSecure(call) ? "__Host-" : ""}forgeline_${cookie}${port && `_${port}`}`;
}

export function readCookie(call: Call, cookie: Cookie): string | undefined {
  const header = call.request.headers.get("cookie");
  return header ? parse(header, nameOf(call, cookie))[nameOf(call, cookie)] : undefined;
}

/** The value of a `Set-Cookie` header. No seconds remove the cookie. */
export const cookieHeader = (call: Call, cookie: Cookie, value: string, maxAge: number): string =>
  serialize(nameOf(call, cookie), value, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: isSecure(call),
    maxAge,
  });

export interface Session {
  secret: string;
  viewer: Viewer;
  /** The request, as made with the session's token. Each write looks the session and the token up again. */
  call: Call;
}

/** Undefined if the browser is not signed in, or its session or token has ended. A header comes before the cookie. */
export async function findSession(anonymousCall: Call): Promise<Session | undefined> {
  const { request, services } = anonymousCall;
  const secret = services.settings.pages ? readCookie(anonymousCall, "session") : undefined;
  if (!secret || request.headers.has("authorization")) return undefined;
  async function session(db: Db): Promise<Viewer> {
    const now = services.clock.now();
    const hash = await tokenHashOfSession(db, secret ?? "", timestamp(now));
    const viewer = hash && (await authenticateByHash(db, hash, false));
    if (!viewer) throw badCredentials();
    assertCurrent(viewer, now);
    return viewer;
  }
  const call = { ...anonymousCall, session };
  try {
    return { secret, call, viewer: await identify(call) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
