// What a job's steps call with the tokens of its `service_env`. The clients fix the paths, and read refusals in forms
// of their own, so these routes are outside the contract's operations.

import type { RawRoute } from "../../kernel/http/call.ts";
import { artifactService } from "./artifacts.ts";
import { blobRoute } from "./blobs.ts";
import { cacheService } from "./caches.ts";
import { oidcRoutes } from "./oidc.ts";

export const jobServiceRoutes: RawRoute[] = [...artifactService, ...cacheService, blobRoute, ...oidcRoutes];
