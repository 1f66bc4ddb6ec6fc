import { found } from "../../../kernel/errors.ts";
import { loadDependencyAlert } from "../../security/index.ts";
import type { Payload } from "./context.ts";

export const dependabot_alert: Payload<"dependabot_alert"> = async ({ action, alert }, { db, repo, view }) => ({
  action,
  alert: await loadDependencyAlert(db, alert, found(repo), view),
});
