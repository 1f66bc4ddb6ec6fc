import { once } from "../../platform/shared-calls.ts";
import type * as AppHooks from "./apps/by-slug.ts";
import type * as Publish from "./publish.ts";

const load = once(() => import("./publish.ts"));

/** Loads the payloads' code on first use, so that start-up does not pay for it. */
export const renderRunEvent: typeof Publish.renderRunEvent = async (...args) => (await load()).renderRunEvent(...args);

export const loadAppHooks = (): Promise<typeof AppHooks> => import("./apps/by-slug.ts");
