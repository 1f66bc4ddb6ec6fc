import { Invalid, Moved, Refusal, SecondaryLimitExceeded } from "../domain/errors.ts";
import type { Logger } from "../platform/logger.ts";
import { StoreBusy } from "../platform/store.ts";
import type { Answer } from "./answer.ts";
import type { Call } from "./call.ts";
import { jsonType } from "./json.ts";

function anchorFor(route: Call["route"], refusal: Refusal): string {
  // Some clients recognize a secondary limit by this ending alone.
  if (refusal instanceof SecondaryLimitExceeded) return "#secondary-rate-limits";
  return route ? `#tag/${route.tag.replaceAll(" ", "-")}/operation/${route.id}` : "";
}

function answerForRefusal({ route, web }: Call, refusal: Refusal): Answer {
  const { status, message, headers } = refusal;
  const documentation_url = `${web}/docs/${anchorFor(route, refusal)}`;
  const errors =
    refusal instanceof Invalid
      ? refusal.faults.map(({ resource = route?.resource, code = "custom", field, message }) => ({
          resource,
          code,
          field,
          message,
        }))
      : undefined;
  const body =
    refusal instanceof Moved
      ? { message, url: headers.Location, documentation_url }
      : { message, errors, documentation_url, status: String(status) };
  return { status, body: JSON.stringify(body), headers: { "Content-Type": jsonType, ...headers } };
}

/** Anything but a refusal is a defect: the log gets its cause, and the caller a 500. */
export function answerForFailure(call: Call, error: unknown, logger: Logger, requestId?: string): Answer {
  if (error instanceof Refusal) return answerForRefusal(call, error);
  if (error instanceof StoreBusy)
    return answerForRefusal(call, new Refusal(503, error.message, { "Retry-After": "5" }));
  const cause = error instanceof Error ? error.stack : String(error);
  logger.error("request failed", { request_id: requestId, operation: call.route?.id, cause });
  return answerForRefusal(call, new Refusal(500, "Internal Server Error"));
}
