import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { RepoRow } from "../tables.ts";
import { findConfiguration, isEnforced, switchesOf } from "./configurations.ts";
import { clashOf, type Feature, featureBits, features, switched, switchesBy } from "./features.ts";

/** The columns that give a repository the features asked for, as far as its configuration allows. */
export async function securityChanges(
  db: Db,
  repo: RepoRow,
  asked: Partial<Record<Feature, { status?: string }>>,
): Promise<Pick<RepoRow, "security_features" | "security_diverged">> {
  const switches = switchesBy((feature) => asked[feature]?.status);
  const followedId = repo.security_diverged ? null : repo.security_configuration_id;
  const configuration = followedId === null ? undefined : await findConfiguration(db, repo.owner_id, followedId);
  const clash = configuration ? clashOf(switches, switchesOf(configuration)) : 0;
  if (configuration && clash && isEnforced(configuration)) {
    throw new Invalid(
      features
        .filter((feature) => clash & featureBits[feature])
        .map((feature) => ({
          field: `security_and_analysis.${feature}`,
          message: `An enforced security configuration prevents changing ${feature}.`,
        })),
    );
  }
  return {
    security_features: switched(repo.security_features, switches),
    security_diverged: clash ? 1 : repo.security_diverged,
  };
}
