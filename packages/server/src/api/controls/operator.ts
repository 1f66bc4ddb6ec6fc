import { Forbidden, Unauthorized } from "../../kernel/errors.ts";
import type { Viewer } from "../../modules/access/index.ts";

export function assertMayControl({ kind, actor }: Pick<Viewer, "kind" | "actor">): void {
  if (kind === "anonymous") throw new Unauthorized();
  if (kind !== "classic" || actor?.site_admin !== 1) {
    throw new Forbidden("The controls take a site administrator's classic token");
  }
}
