import type { Schemas } from "@forgeline/contract";
import type { AccountRef } from "../../domain/accounts.ts";
import type { Db } from "../../domain/db.ts";
import { findRepoById, ownerOf, type Repo } from "../../domain/repositories/lookup.ts";
import type { Renderable } from "../../http/json.ts";
import { userFields } from "../../http/presenters/accounts.ts";
import { presentRepo, repoFields, shownRole } from "../../http/presenters/repositories.ts";
import { prerender, spell, type View } from "../../http/view.ts";

type FullRepository = Schemas["FullRepository"];

const presentOrganization = prerender<AccountRef, Pick<FullRepository, "organization">>((owner, view) =>
  spell("FullRepository", { organization: userFields(owner, view) }, view),
);

export async function loadFullRepo(db: Db, repo: Repo, view: View): Promise<Renderable<FullRepository>> {
  const organization = repo.owner_type === "Organization" ? ownerOf(repo) : undefined;
  if (repo.parent_id === null || repo.source_id === null) {
    const shown = presentRepo(repo, view);
    return organization ? shown.with(presentOrganization(organization, view)) : shown;
  }
  const parent = await findRepoById(db, view.viewer.sight, repo.parent_id);
  const source = await findRepoById(db, view.viewer.sight, repo.source_id);
  return Object.assign(repoFields(repo, view, shownRole(repo, view.viewer)), {
    organization: organization && userFields(organization, view),
    parent: parent && presentRepo(parent, view),
    source: source && presentRepo(source, view),
  });
}
