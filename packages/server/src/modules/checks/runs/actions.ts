import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { RunInSuite } from "../queries.ts";
import type { CheckRun } from "../tables.ts";

export type CheckAction = NonNullable<Schemas["NewCheckRun"]["actions"]>[number];
export type CheckImage = NonNullable<NonNullable<Schemas["NewCheckRun"]["output"]>["images"]>[number];

export const actionsOfCheck = ({ actions }: CheckRun): CheckAction[] => JSON.parse(actions ?? "[]");
export const imagesOfCheck = ({ images }: CheckRun): CheckImage[] => JSON.parse(images ?? "[]");

/** Tells the run's app that someone pressed one of its buttons. */
export async function requestCheckAction(
  tx: WriteContext,
  { run, suite }: RunInSuite,
  identifier: string,
): Promise<void> {
  if (!actionsOfCheck(run).some((action) => action.identifier === identifier))
    throw new Invalid({ field: "identifier", message: "The check run does not offer this action." });
  await tx.emit({ type: "check_run.requested_action", run, suite, identifier });
}
