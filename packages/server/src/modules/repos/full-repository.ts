import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { Prerendered, type Renderable } from "../../kernel/http/json.ts";
import { prerender, toDialectJson, type View } from "../../kernel/http/view.ts";
import { type AccountRef, userFields } from "../accounts/index.ts";
import { findRepoById, ownerOf, type Repo } from "./lookup.ts";
import { presentRepo, repoFields, shownRole } from "./presenters.ts";
import { propertyMapOf } from "./properties/queries.ts";

type FullRepository = Schemas["FullRepository"];

const presentOrganization = prerender<AccountRef, Pick<FullRepository, "organization">>((owner, view) =>
  toDialectJson("FullRepository", { organization: userFields(owner, view) }, view),
);

export async function loadFullRepo(db: Db, repo: Repo, view: View): Promise<Renderable<FullRepository>> {
  const organization = repo.owner_type === "Organization" ? ownerOf(repo) : undefined;
  const custom_properties = await propertyMapOf(db, repo);
  if (repo.parent_id === null && repo.template_id === null) {
    const shown = presentRepo(repo, view);
    if (!organization) return shown;
    const properties = Prerendered.from(toDialectJson("FullRepository", { custom_properties }, view));
    return shown.with(presentOrganization(organization, view)).with(properties);
  }
  async function presentRelative(id: number | null): Promise<ReturnType<typeof presentRepo> | undefined> {
    const relative = id === null ? undefined : await findRepoById(db, view.viewer.visibility, id);
    return relative && presentRepo(relative, view);
  }
  return {
    ...repoFields(repo, view, shownRole(repo, view.viewer)),
    organization: organization && userFields(organization, view),
    custom_properties,
    parent: await presentRelative(repo.parent_id),
    source: await presentRelative(repo.source_id),
    template_repository: (await presentRelative(repo.template_id)) ?? null,
  };
}
