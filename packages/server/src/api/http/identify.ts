import type { Db } from "../../kernel/db.ts";
import type { Call } from "../../kernel/http/call.ts";
import { anonymous, type Viewer } from "../../modules/access/index.ts";
import { assertAppUnchanged, isReviewable, recordTokenUse } from "../../modules/apps/index.ts";
import { assertCurrent, authenticate } from "./authenticate.ts";
import { parseAuthorization } from "./authorization-header.ts";

declare module "../../kernel/http/call.ts" {
  interface Call {
    /** Finds the caller in place of the `Authorization` header. Only pages and downloads set it: see `session.ts`. */
    session?: (db: Db) => Promise<Viewer>;
  }
}

async function identifyIn(db: Db, { request, session, services: { clock } }: Call): Promise<Viewer> {
  if (session) return session(db);
  const header = request.headers.get("authorization");
  if (!header) return anonymous;
  const viewer = await authenticate(db, parseAuthorization(header), clock.now());
  assertCurrent(viewer, clock.now());
  return viewer;
}

/** The caller. The use of a fine-grained token for an organization is recorded, for its reviewers to see. */
export async function identify(call: Call): Promise<Viewer> {
  const { clock, store, logger } = call.services;
  // Brings the caches up to date with other processes, for the whole request.
  await store.version();
  const viewer = await identifyIn(store.read, call);
  if (viewer.token && isReviewable(viewer.token)) {
    // A store that cannot be written, as on a full disk, still serves reads.
    await recordTokenUse(store, viewer.token.id, clock.now()).catch((error) =>
      logger.warn("a token's use was not recorded", { cause: String(error) }),
    );
  }
  return viewer;
}

/** Looks the caller up again, inside the transaction of a write. */
export async function identifyAgain(db: Db, call: Call, caller: Viewer): Promise<Viewer> {
  if (!caller.app) return identifyIn(db, call);
  await assertAppUnchanged(db, caller.app);
  return caller;
}
