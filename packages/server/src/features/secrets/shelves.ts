import { type Holder, orgHolder } from "../../domain/holders.ts";
import type { Org } from "../../domain/organizations.ts";
import type { Product, Shelf } from "../../domain/secrets/store.ts";
import { atEnvironment, atOrg, atRepo } from "../../http/held-values.ts";
import type { Locate } from "../../http/selections.ts";

export const orgShelf = (org: Org, product: Product): Shelf => ({ holder: orgHolder(org), product });

function shelvesOf<Path>(locate: Locate<Path, Holder>): (product: Product) => Locate<Path, Shelf> {
  return (product) => async (context) => ({ holder: await locate(context), product });
}

export const inOrg = shelvesOf(atOrg);
export const inRepo = shelvesOf(atRepo);
export const inEnvironment = shelvesOf(atEnvironment)("actions");
