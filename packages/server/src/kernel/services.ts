import type { Dialect } from "@forgeline/contract";
import type { Clock } from "../platform/clock.ts";
import type { MasterKey } from "../platform/crypto/crypto.ts";
import type { Logger } from "../platform/logger.ts";
import type { GuardedPost } from "../platform/net/network.ts";
import type { Settings } from "../platform/settings.ts";
import type { ForgeStore } from "./db.ts";
import type { Write } from "./write.ts";

/** All that one server instance holds. Instances share nothing but the router. `api/http/services.ts` adds its own. */
export interface Services {
  store: ForgeStore;
  /** Opens a transaction for a use case. */
  write: Write;
  clock: Clock;
  logger: Logger;
  masterKey: MasterKey;
  /** Sends a request to a URL that a user gave. */
  post: GuardedPost;
  settings: Settings;
  dialect: Dialect;
  /** Replaces the origin of the request in the URLs that go out. */
  baseUrl: string | undefined;
  /** Where the server listens, for URLs that follow neither from a request nor from `baseUrl`. */
  address: { origin: string };
  /** The folder that /docs is served from. */
  docsFolder: string | undefined;
  /** Fires when the server has been told to stop, while it still answers. */
  draining: AbortSignal | undefined;
}
