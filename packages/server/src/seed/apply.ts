import type { IssuedToken } from "../domain/access/tokens.ts";
import type { Db } from "../domain/db.ts";
import { checkDocument, type InputDocument } from "../platform/input-document.ts";
import { seedAdvisory } from "./advisories.ts";
import { seedApps, seedOAuthApp } from "./apps.ts";
import { seedActivity, seedSeats } from "./assistant.ts";
import { seedBudget, seedUsage } from "./billing.ts";
import { seedEnterprise } from "./enterprises.ts";
import { seedOrganization, seedTeams } from "./organizations.ts";
import { seedRepository } from "./repositories.ts";
import { type Seed, seedSchema } from "./schema.ts";
import { seedToken } from "./tokens.ts";
import { seedUser } from "./users.ts";
import { Place } from "./walk.ts";

/** Each section follows the ones that it can name. */
async function applySections(seed: Seed, place: Place): Promise<IssuedToken[]> {
  await place.each("users", seed.users, seedUser);
  await place.each("organizations", seed.organizations, seedOrganization);
  await place.each("enterprises", seed.enterprises, seedEnterprise);
  await place.each("repositories", seed.repositories, seedRepository);
  await place.each("organizations", seed.organizations, seedTeams);
  await seedApps(seed.apps, place);
  await place.each("oauth_apps", seed.oauth_apps, seedOAuthApp);
  await place.each("advisories", seed.advisories, seedAdvisory);
  await place.each("assistant_seats", seed.assistant_seats, seedSeats);
  await place.each("assistant_activity", seed.assistant_activity, seedActivity);
  await place.each("usage", seed.usage, seedUsage);
  await place.each("budgets", seed.budgets, seedBudget);
  const tokens = await place.each("tokens", seed.tokens, seedToken);
  return tokens.filter((_, index) => seed.tokens[index]?.token === undefined);
}

/** Fills an empty store. Returns the tokens whose values were left out and had to be generated. */
export function applySeed(db: Db, document: InputDocument, now: string): Promise<IssuedToken[]> {
  return applySections(checkDocument(document, seedSchema), new Place(db, now, document));
}
