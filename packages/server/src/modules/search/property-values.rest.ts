import type { Handler } from "../../kernel/http/handler.ts";
import { paginate } from "../../platform/db/paging.ts";
import { fullName, propertyValuesAcross, selectRepos } from "../repos/index.ts";
import { repositorySearch } from "./kinds/repositories.ts";

export const listOrgPropertyValues: Handler<"listOrgPropertyValues"> = async (context) => {
  const { db, viewer, org, query, page } = context;
  const owned = selectRepos(db, viewer.visibility).where("repos.owner_id", "=", org.id);
  const q = query.repository_query?.trim();
  const { rows, total } = await paginate(
    q ? repositorySearch(context, { q }, owned).matches : owned.orderBy("repos.id"),
    page,
  );
  const valuesOf = await propertyValuesAcross(
    db,
    rows.map(({ id }) => id),
  );
  const body = rows.map((repo) => ({
    repository_id: repo.id,
    repository_name: repo.name,
    repository_full_name: fullName(repo),
    properties: valuesOf(repo.id),
  }));
  return { status: 200, body, total };
};
