import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../domain/db.ts";
import { findRepoById, ownerOf, type Repo } from "../../domain/repositories/lookup.ts";
import type { Renderable } from "../../http/json.ts";
import { userFields } from "../../http/presenters/accounts.ts";
import { presentRepo, repoFields, shownRole } from "../../http/presenters/repositories.ts";
import { prerender, type View } from "../../http/view.ts";

type FullRepository = Renderable<Schemas["FullRepository"]>;

function fullFields(repo: Repo, view: View, role: number | null): Schemas["FullRepository"] {
  return {
    ...repoFields(repo, view, role),
    ...(repo.owner_type === "Organization" && { organization: userFields(ownerOf(repo), view) }),
  };
}

const presentSource = prerender("FullRepository", fullFields, shownRole);

export async function loadFullRepo(db: Db, repo: Repo, view: View): Promise<FullRepository> {
  if (repo.parent_id === null || repo.source_id === null) return presentSource(repo, view);
  const parent = await findRepoById(db, view.viewer.sight, repo.parent_id);
  const source = await findRepoById(db, view.viewer.sight, repo.source_id);
  return {
    ...fullFields(repo, view, shownRole(repo, view.viewer)),
    parent: parent && presentRepo(parent, view),
    source: source && presentRepo(source, view),
  };
}
