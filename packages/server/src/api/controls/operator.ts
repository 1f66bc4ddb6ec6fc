import { Forbidden, Unauthorized } from "../../kernel/errors.ts";
import type { Viewer } from "../../modules/access/index.ts";

type Caller = Pick<Viewer, "kind" | "actor">;

export const mayControl = ({ kind, actor }: Caller): boolean => kind === "classic" && actor?.site_admin === 1;

export function assertMayControl(caller: Caller): void {
  if (caller.kind === "anonymous") throw new Unauthorized();
  if (!mayControl(caller)) {
    throw new Forbidden("The controls take a site administrator's classic token");
  }
}
