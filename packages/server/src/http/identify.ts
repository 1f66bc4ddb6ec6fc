import { assertAppUnchanged } from "../domain/access/app-jwt.ts";
import { assertCurrent, authenticate } from "../domain/access/authenticate.ts";
import { anonymous, type Viewer } from "../domain/access/viewer.ts";
import type { Db } from "../domain/db.ts";
import { recordPendingUse } from "../domain/token-requests.ts";
import { parseAuthorization } from "./authorization-header.ts";
import type { Call } from "./call.ts";

/** The caller, as `db` knows it now. */
async function identifyIn(db: Db, { request, services }: Call): Promise<Viewer> {
  const header = request.headers.get("authorization");
  const viewer = header ? await authenticate(db, parseAuthorization(header), services.clock.now()) : anonymous;
  assertCurrent(viewer, services.clock.now());
  return viewer;
}

/** The caller, looked up once for each version of the store. */
async function identifyOnce(call: Call, version: number): Promise<Viewer> {
  const { caches, clock, store } = call.services;
  const header = call.request.headers.get("authorization") ?? "";
  const known = caches.viewers.get(header, version);
  if (known) {
    assertCurrent(known, clock.now());
    return known;
  }
  const viewer = await identifyIn(store.read, call);
  caches.viewers.set(header, version, viewer);
  return viewer;
}

/** The caller. The use of a token that awaits approval is recorded, for its reviewers to see. */
export async function identify(call: Call, version: number): Promise<Viewer> {
  const { clock, store } = call.services;
  const viewer = await identifyOnce(call, version);
  if (viewer.token?.approval === "pending") await recordPendingUse(store, viewer.token.id, clock.now());
  return viewer;
}

/** The caller once more, inside the transaction of a write. */
export async function identifyAgain(db: Db, call: Call, caller: Viewer): Promise<Viewer> {
  if (!caller.app) return identifyIn(db, call);
  await assertAppUnchanged(db, caller.app);
  return caller;
}
