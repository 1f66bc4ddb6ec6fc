import type { Db } from "../../kernel/db.ts";
import { Unauthorized } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Services } from "../../kernel/services.ts";
import { type JobService, jobOfServiceToken, type RunJob } from "../../modules/actions/index.ts";
import { timestamp } from "../../platform/clock.ts";
import { parseAuthorization } from "../http/authorization-header.ts";

/** The running job whose token for this service the request bears. */
export function callingJob(
  { request, services }: Call,
  service: JobService,
  db: Db = services.store.read,
): Promise<RunJob> {
  const header = request.headers.get("authorization");
  if (!header) throw new Unauthorized();
  return jobOfServiceToken(db, service, parseAuthorization(header).secret, timestamp(services.clock.now()));
}

/** Callers take turns in the queue of writes, by this key. */
export const servicesFor = ({ services }: Call, caller: string): Services => ({
  ...services,
  write: (work) => services.write(work, { caller }),
});
