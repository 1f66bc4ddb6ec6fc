import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { type AppId, assertOwnedBy } from "./apps.ts";
import type { RunInSuite } from "./queries.ts";
import { setSuiteState } from "./suites/state.ts";
import type { CheckSuite } from "./tables.ts";

function requeue(tx: WriteContext, suite: CheckSuite, field: string): Promise<CheckSuite> {
  if (suite.workflow_key !== null) {
    throw new Invalid({ field, message: "A workflow's checks are not rerequestable. Re-run the workflow or the job." });
  }
  return setSuiteState(tx, suite.id, { status: "queued", conclusion: null });
}

export async function rerequestSuite(tx: WriteContext, appId: AppId, suite: CheckSuite): Promise<void> {
  assertOwnedBy(appId, suite, "check suite");
  await tx.emit({ type: "check_suite.rerequested", suite: await requeue(tx, suite, "check_suite_id") });
}

/** An app may ask only for its own runs. A person on the run's page may ask for any. */
export async function rerequestRun(
  tx: WriteContext,
  asker: AppId | "person",
  { run, suite }: RunInSuite,
): Promise<void> {
  if (asker !== "person") assertOwnedBy(asker, suite, "check run");
  if (run.status !== "completed") {
    throw new Invalid({
      field: "check_run_id",
      message: "This check run is not rerequestable until it has completed.",
    });
  }
  await tx.emit({ type: "check_run.rerequested", run, suite: await requeue(tx, suite, "check_run_id") });
}
