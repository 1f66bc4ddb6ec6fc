import { found } from "../../../kernel/errors.ts";
import { findAccount } from "../../accounts/index.ts";
import { loadSecretAlertPresenters, type SecretAlert } from "../../security/index.ts";
import { inDialect, type Payload, type PayloadContext, userOf } from "./context.ts";

/** Never with the secret. */
async function alertOf(alert: SecretAlert, context: PayloadContext): Promise<object> {
  const present = await (await loadSecretAlertPresenters()).alertPresenter(context, [alert]);
  return inDialect(context.view, "SecretAlert", present(alert, found(context.repo)));
}

export const secret_scanning_alert: Payload<"secret_scanning_alert"> = async (
  { action, alert, assigneeId },
  context,
) => {
  const assignee = assigneeId === undefined ? undefined : await findAccount(context.db, assigneeId);
  return { action, alert: await alertOf(alert, context), assignee: assignee && userOf(assignee, context.view) };
};

export const secret_scanning_alert_location: Payload<"secret_scanning_alert_location"> = async (
  { action, alert, location },
  context,
) => {
  const details = (await loadSecretAlertPresenters()).presentLocation(location, found(context.repo), context.view);
  return { action, alert: await alertOf(alert, context), location: { type: "commit", details } };
};
