import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { IssuedToken } from "../../modules/apps/index.ts";
import { checkDocument, type InputDocument } from "../../platform/input/input-document.ts";
import { seedAdvisory } from "./advisories.ts";
import { seedApps, seedOAuthApp } from "./apps.ts";
import { seedActivity, seedSeats } from "./assistant.ts";
import { seedBudget, seedUsage } from "./billing.ts";
import { explainRefusal, SeedCursor } from "./cursor.ts";
import { seedDependencies } from "./dependencies.ts";
import { seedEnterprise } from "./enterprises.ts";
import { seedGist } from "./gists.ts";
import { seedOrganization, seedTeams } from "./organizations.ts";
import { type Repository, seedArchiving, seedRepository } from "./repositories.ts";
import { type Seed, seedSchema } from "./schema.ts";
import { SourceReader } from "./sources/read.ts";
import { seedToken } from "./tokens.ts";
import { seedFollowing, seedUser } from "./users.ts";
import type { SeedWork } from "./work/apply.ts";
import { hasWork } from "./work/schema.ts";

/** Each section follows the ones that it can name. */
async function applySections(
  seed: Seed,
  cursor: SeedCursor,
  { masterKey }: Services,
  seedWork?: SeedWork,
): Promise<IssuedToken[]> {
  await cursor.each("users", seed.users, seedUser);
  await cursor.each("organizations", seed.organizations, seedOrganization);
  await cursor.each("users", seed.users, seedFollowing);
  await cursor.each("enterprises", seed.enterprises, seedEnterprise);
  await cursor.each("repositories", seed.repositories, seedRepository);
  await cursor.each("organizations", seed.organizations, seedTeams);
  await seedApps(seed.apps, cursor, masterKey);
  await seedWork?.(cursor);
  await cursor.each("advisories", seed.advisories, seedAdvisory);
  await cursor.each("repositories", seed.repositories, seedDependencies);
  await cursor.each("repositories", seed.repositories, seedArchiving);
  await cursor.each("gists", seed.gists, seedGist);
  await cursor.each("oauth_apps", seed.oauth_apps, seedOAuthApp);
  await cursor.each("assistant_seats", seed.assistant_seats, seedSeats);
  await cursor.each("assistant_activity", seed.assistant_activity, seedActivity);
  await cursor.each("usage", seed.usage, seedUsage);
  await cursor.each("budgets", seed.budgets, seedBudget);
  const tokens = await cursor.each("tokens", seed.tokens, seedToken);
  return tokens.filter((_, index) => seed.tokens[index]?.token === undefined);
}

/** Fills an empty store. Returns the tokens whose values were left out and had to be generated. */
export type ApplySeed = (tx: WriteContext) => Promise<IssuedToken[]>;

/** Checks a seed and reads the repositories and files that it names, so that `use` need not in its transaction. */
export async function withSeed<Result>(
  services: Services,
  document: InputDocument,
  use: (apply: ApplySeed) => Promise<Result>,
): Promise<Result> {
  const seed = checkDocument(document, seedSchema);
  const work = seed.repositories.some(hasWork) ? await import("./work/apply.ts") : undefined;
  const seedWork = await work?.prepareWork(services, seed, document);
  const sources = new SourceReader({ services, signal: new AbortController().signal }, document.folder);
  try {
    const repositories: Repository[] = [];
    for (const [index, entry] of seed.repositories.entries()) {
      const { from } = entry;
      const history = from
        ? await explainRefusal(document, ["repositories", index], () => sources.read(from))
        : undefined;
      repositories.push({ ...entry, history });
    }
    return await use((tx) =>
      applySections({ ...seed, repositories }, new SeedCursor(tx, document), services, seedWork),
    );
  } finally {
    await sources.close();
  }
}
