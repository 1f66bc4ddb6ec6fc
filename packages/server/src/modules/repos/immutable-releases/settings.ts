import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { Conflict, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Visibility } from "../../access/index.ts";
import type { Org } from "../../orgs/index.ts";
import { clearSelection, replaceSelection, type Selection } from "../selection.ts";
import type { RepoRow } from "../tables.ts";

type Reach = Schemas["ImmutableReleasesReach"];

export const selectionOf = ({ id }: Org): Selection => ({ table: "immutable_release_repos", id, orgId: id });

export async function reachOf(db: Db, org: Pick<Org, "id">): Promise<Reach> {
  const query = db.selectFrom("immutable_release_policies").select("reach").where("org_id", "=", org.id);
  return (await query.executeTakeFirst())?.reach ?? "none";
}

export async function ownerRequiresImmutableReleases(db: Db, repo: RepoRow): Promise<boolean> {
  const reach = await reachOf(db, { id: repo.owner_id });
  if (reach !== "selected") return reach === "all";
  const selected = db.selectFrom("immutable_release_repos").select("repo_id").where("repo_id", "=", repo.id);
  return (await selected.executeTakeFirst()) !== undefined;
}

export async function setImmutableReleasePolicy(
  tx: WriteContext,
  visibility: Visibility,
  org: Org,
  reach: Reach,
  repoIds: (number | string)[] | undefined,
): Promise<void> {
  const { db } = tx;
  if (reach !== "selected" && repoIds?.length) {
    const message = 'Repositories can be named only when enforced_repositories is "selected".';
    throw new Invalid({ field: "selected_repository_ids", code: "invalid", message });
  }
  await db
    .insertInto("immutable_release_policies")
    .values({ org_id: org.id, reach })
    .onConflict((conflict) => conflict.column("org_id").doUpdateSet({ reach }))
    .execute();
  if (reach !== "selected") await clearSelection(db, selectionOf(org));
  if (repoIds) await replaceSelection(tx, visibility, selectionOf(org), repoIds);
}

export async function selectionToChange({ db, org }: { db: Db; org: Org }): Promise<Selection> {
  if ((await reachOf(db, org)) === "selected") return selectionOf(org);
  throw new Conflict('Repositories can be selected only while enforced_repositories is "selected".');
}
