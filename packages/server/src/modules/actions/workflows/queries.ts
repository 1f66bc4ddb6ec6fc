import type { Db } from "../../../kernel/db.ts";
import { type Page, type Paged, paginate } from "../../../platform/db/paging.ts";
import type { Repo } from "../../repos/index.ts";
import { requiredFolder } from "./state.ts";
import type { WorkflowRow } from "./tables.ts";

export function workflowsOf(db: Db, repo: Repo, page: Page): Promise<Paged<WorkflowRow>> {
  const query = db.selectFrom("workflows").selectAll().where("repo_id", "=", repo.id).where("deleted_at", "is", null);
  return paginate(query.where("path", "not like", `${requiredFolder}%`).orderBy("id"), page);
}
