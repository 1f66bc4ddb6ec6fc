import type { GitRepo } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import type { Services } from "../../kernel/services.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { featureBits } from "../repos/index.ts";
import { scanScope } from "./patterns.ts";

/** Either turns scanning on: protection needs the alerts, for what it lets through. */
export const scanningFeatures: number = featureBits.secret_scanning | featureBits.secret_scanning_push_protection;

export function scanScopeOf(features: number): number {
  if (!(features & scanningFeatures)) return scanScope.none;
  return features & featureBits.secret_scanning_non_provider_patterns ? scanScope.all : scanScope.providers;
}

const selectFeatures = compileOnce((db: Db, { id }: { id: number }) =>
  db.selectFrom("repos").select("security_features").where("id", "=", id),
);

/** Most callers have the whole row, which spares the query. */
export const featuresOf = async (db: Db, repo: GitRepo & { security_features?: number }): Promise<number> =>
  repo.security_features ?? (await selectFeatures(db, { id: repo.id }))[0]?.security_features ?? 0;

/** A write before its transaction. A handler's context is one. A job has no request, and so none of the last three. */
export interface ScreenContext {
  services: Pick<Services, "masterKey" | "settings">;
  now: string;
  signal: AbortSignal;
  callerKey?: string;
  view?: { web: string };
  headers?: Headers;
}
