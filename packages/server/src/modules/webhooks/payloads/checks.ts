import { found } from "../../../kernel/errors.ts";
import { runById } from "../../actions/index.ts";
import { type CheckSuite, checkRunPresenter, checkSuitePresenter } from "../../checks/index.ts";
import { inDialect, type Payload, type PayloadContext, userOf } from "./context.ts";
import { senderOf } from "./runs.ts";

/** The payloads know fewer statuses than the API. */
const statusOf = ({ status }: Pick<CheckSuite, "status">): CheckSuite["status"] =>
  status === "waiting" || status === "requested" ? "pending" : status;

async function suiteFields(suite: CheckSuite, { db, repo, view }: PayloadContext): Promise<object> {
  const { repository, ...fields } = (await checkSuitePresenter(db, found(repo), [suite], view))(suite);
  return inDialect(view, "CheckSuite", { ...fields, status: statusOf(suite) });
}

const senderFor = async (suite: CheckSuite, context: PayloadContext): Promise<object> =>
  suite.workflow_key === null
    ? userOf(context.sender, context.view)
    : senderOf(context, await runById(context.db, suite.id));

export const check_suite: Payload<"check_suite"> = async ({ action, suite }, context) => ({
  action,
  check_suite: await suiteFields(suite, context),
  sender: await senderFor(suite, context),
});

export const check_run: Payload<"check_run"> = async ({ action, suite, run, identifier }, context) => {
  const { db, repo, view } = context;
  const present = await checkRunPresenter(db, found(repo), [{ run, suite }], view);
  const fields = inDialect(view, "CheckRun", present({ run, suite }));
  return {
    action,
    check_run: { ...fields, status: statusOf(run), check_suite: await suiteFields(suite, context) },
    ...(identifier !== undefined && { requested_action: { identifier } }),
    sender: await senderFor(suite, context),
  };
};
