import { z } from "zod";
import { Invalid, Refusal } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import type { Services } from "../../kernel/services.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { RunJob } from "../../modules/actions/index.ts";
import { timestamp } from "../../platform/clock.ts";
import { parseBody, readBody } from "../http/body.ts";
import { refusalForFailure } from "../http/failure.ts";
import { callingJob, servicesFor } from "./caller.ts";

const maxBodyBytes = 64 * 1024;

/** Twirp's word for each status. It has no 413 or 422. */
const codes: Record<number, string> = {
  400: "invalid_argument",
  401: "unauthenticated",
  403: "permission_denied",
  404: "not_found",
  409: "already_exists",
  500: "internal",
  503: "unavailable",
};

/** A text that any store can hold. */
export const text = (maxLength: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(maxLength)
    .refine((value) => !/[\0\p{Cs}]/u.test(value), "It is not plain text");

/** Protobuf's JSON has a large integer as a string, and leaves out a zero. */
export const int64 = z.union([z.number(), z.string().transform(Number)]).pipe(z.int().min(0));

interface TwirpContext {
  job: RunJob;
  services: Services;
  now: string;
  view: { web: string };
  /** Looks the job up again inside the transaction, as it may have ended while the request waited for its turn. */
  write<Result>(work: (tx: WriteContext) => Promise<Result>): Promise<Result>;
}

function refuse(call: Call, error: unknown): Response {
  const refusal = refusalForFailure(call, error, call.services.logger);
  const status = refusal.status in codes ? refusal.status : 400;
  const msg = refusal instanceof Invalid ? refusal.faults.map(({ message }) => message).join(" ") : refusal.message;
  return Response.json({ code: codes[status], msg }, { status, headers: refusal.headers });
}

/** One method of the results service, in Twirp's JSON form. */
export function twirpRoute<Body>(
  name: string,
  schema: z.ZodType<Body>,
  answer: (body: Body, context: TwirpContext) => Promise<object>,
): RawRoute {
  async function serve(call: Call): Promise<Response> {
    const job = await callingJob(call, "results");
    const parsed = schema.safeParse(
      parseBody(await readBody(call.request, maxBodyBytes), { objectOnly: true, shape: {} }),
    );
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      throw new Refusal(400, `${issue?.path.join(".")}: ${issue?.message}`);
    }
    const services = servicesFor(call, `job ${job.id}`);
    const write: TwirpContext["write"] = (work) =>
      services.write(async (tx) => {
        await callingJob(call, "results", tx.db);
        return work(tx);
      });
    const now = timestamp(services.clock.now());
    return Response.json(await answer(parsed.data, { job, services, now, view: call, write }));
  }
  return {
    method: "post",
    path: `/twirp/github.actions.results.api.v1.${name}`,
    serve: (call) => serve(call).catch((error) => refuse(call, error)),
  };
}
