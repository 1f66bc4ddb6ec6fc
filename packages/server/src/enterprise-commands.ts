import type { ForgeStore } from "./domain/db.ts";
import { prefixedSlug } from "./domain/enterprise-teams.ts";
import { lookUpEnterprise } from "./domain/enterprises.ts";
import { systemClock, timestamp } from "./platform/clock.ts";
import { checkDocument, type InputDocument } from "./platform/input-document.ts";
import { UserError } from "./platform/user-error.ts";
import {
  enterpriseRoleSchema,
  enterpriseSchema,
  enterpriseTeamSchema,
  seedEnterprise,
  seedEnterpriseRole,
  seedEnterpriseTeam,
} from "./seed/enterprises.ts";
import { Place } from "./seed/walk.ts";

// What `forgeline enterprise` does to a store. Each document has the keys of the same record in a seed.

function apply<Result>(
  store: ForgeStore,
  document: InputDocument,
  work: (place: Place) => Promise<Result>,
): Promise<Result> {
  return store.write((db) => new Place(db, timestamp(systemClock.now()), document).at([], work));
}

async function enterpriseId({ db }: Place, slugOrId: string): Promise<number> {
  const enterprise = await lookUpEnterprise(db, slugOrId);
  if (!enterprise) throw new UserError(`There is no enterprise "${slugOrId}".`);
  return enterprise.id;
}

/** Returns the enterprise's id. */
export function addEnterprise(store: ForgeStore, document: InputDocument): Promise<number> {
  const entry = checkDocument(document, enterpriseSchema);
  return apply(store, document, async (place) => (await seedEnterprise(entry, place)).id);
}

/** Returns the role's id. */
export function addEnterpriseRole(store: ForgeStore, enterprise: string, document: InputDocument): Promise<number> {
  const entry = checkDocument(document, enterpriseRoleSchema);
  return apply(
    store,
    document,
    async (place) => (await seedEnterpriseRole(await enterpriseId(place, enterprise), entry, place)).id,
  );
}

/** Returns the team's slug. */
export function addEnterpriseTeam(store: ForgeStore, enterprise: string, document: InputDocument): Promise<string> {
  const entry = checkDocument(document, enterpriseTeamSchema);
  return apply(store, document, async (place) =>
    prefixedSlug(await seedEnterpriseTeam(await enterpriseId(place, enterprise), entry, place)),
  );
}
