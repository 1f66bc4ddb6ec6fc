import type { Handler } from "../../kernel/http/handler.ts";
import { paginate } from "../../platform/db/paging.ts";
import { showInstallations } from "./installation-presenter.ts";
import { selectInstallations } from "./queries.ts";

export const listOrgInstallations: Handler<"listOrgInstallations"> = async ({ db, org, page, view }) => {
  const { rows, total } = await paginate(selectInstallations(db).where("account_id", "=", org.id), page);
  return { status: 200, body: { total_count: total, installations: await showInstallations(db, rows, view) }, total };
};
