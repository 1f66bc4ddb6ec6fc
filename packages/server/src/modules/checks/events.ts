import type { Repo } from "../repos/index.ts";
import type { CheckRun, CheckSuite, Status } from "./tables.ts";

declare module "../../kernel/events.ts" {
  interface Events {
    "status.created": { repo: Repo; status: Status };
    "check_run.created": { suite: CheckSuite; run: CheckRun };
    /** Its app changed it in any way. A new name can meet a required check. */
    "check_run.updated": { suite: CheckSuite; run: CheckRun };
    "check_run.completed": { suite: CheckSuite; run: CheckRun };
    "check_run.rerequested": { suite: CheckSuite; run: CheckRun };
    /** Someone pressed one of the run's buttons. */
    "check_run.requested_action": { suite: CheckSuite; run: CheckRun; identifier: string };
    /** A push asks the suite's app to check the commit. */
    "check_suite.requested": { suite: CheckSuite };
    "check_suite.rerequested": { suite: CheckSuite };
    "check_suite.completed": { suite: CheckSuite };
  }
}
