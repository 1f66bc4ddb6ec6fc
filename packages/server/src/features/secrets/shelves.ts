import type { Db } from "../../domain/db.ts";
import { findEnvironment } from "../../domain/environments.ts";
import { found } from "../../domain/errors.ts";
import { environmentHolder, type Holder, orgHolder, repoHolder } from "../../domain/holders.ts";
import type { Org } from "../../domain/organizations.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";

export type Product = "actions" | "dependency_bot";

/** One holder's secrets for one product. A shelf has its own key pair, its own names and its own limit. */
export interface Shelf {
  holder: Holder;
  product: Product;
}

/** Finds the shelf that a request's path names. */
export type Locate<Path> = (context: Path) => Shelf | Promise<Shelf>;

export const orgShelf = (org: Org, product: Product): Shelf => ({ holder: orgHolder(org), product });

export function inOrg(product: Product): Locate<{ org: Org }> {
  return ({ org }) => orgShelf(org, product);
}

export function inRepo(product: Product): Locate<{ repo: Repo }> {
  return ({ repo }) => ({ holder: repoHolder(repo), product });
}

export const inEnvironment: Locate<{ db: Db; repo: Repo; params: { environment_name: string } }> = async (context) => {
  const environment = found(await findEnvironment(context.db, context.repo, context.params.environment_name));
  return { holder: environmentHolder(environment), product: "actions" };
};
