// The parts of a route that secrets and variables have in common.

import type { Db } from "../domain/db.ts";
import { findEnvironment } from "../domain/environments.ts";
import { found } from "../domain/errors.ts";
import type { Visibility } from "../domain/held-values/kind.ts";
import { environmentHolder, type Holder, orgHolder, repoHolder } from "../domain/holders.ts";
import type { Org } from "../domain/organizations.ts";
import type { Repo } from "../domain/repositories/lookup.ts";
import type { Locate } from "./selections.ts";

interface EnvironmentPath {
  db: Db;
  repo: Repo;
  params: { environment_name: string };
}

export const atOrg: Locate<{ org: Org }, Holder> = ({ org }) => orgHolder(org);
export const atRepo: Locate<{ repo: Repo }, Holder> = ({ repo }) => repoHolder(repo);
export const atEnvironment: Locate<EnvironmentPath, Holder> = async ({ db, repo, params }) =>
  environmentHolder(found(await findEnvironment(db, repo, params.environment_name)));

export function presentVisibility(
  { id, visibility }: { id: number; visibility: Visibility | null },
  selectionUrl: string,
): { visibility: Visibility; selected_repositories_url?: string } {
  if (visibility === null) throw new Error(`The value ${id} is not an organization's.`);
  return { visibility, ...(visibility === "selected" && { selected_repositories_url: selectionUrl }) };
}
