import { Conflict, Invalid, Moved, Refusal, Relocated, SecondaryLimitExceeded } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { jsonType } from "../../kernel/http/json.ts";
import { escapeUrl } from "../../kernel/http/target.ts";
import { isDiskFull } from "../../platform/db/disk-full.ts";
import { KeyTooLong, StoreUnavailable } from "../../platform/db/store.ts";
import type { Logger } from "../../platform/logger.ts";
import type { Answer } from "../rest/answer.ts";
import { noteRefusal } from "./refusal-notes.ts";

function anchorFor(route: Call["route"], refusal: Refusal): string {
  // Some clients recognize a secondary limit by this ending alone.
  if (refusal instanceof SecondaryLimitExceeded) return "#secondary-rate-limits";
  return route ? `#tag/${route.tag.replaceAll(" ", "-")}/operation/${route.id}` : "";
}

function answerForRefusal({ route, web }: Call, refusal: Refusal): Answer {
  const { status, message, headers, metadata } = refusal;
  const documentation_url = `${web}/docs/${anchorFor(route, refusal)}`;
  const errors =
    refusal instanceof Invalid
      ? refusal.faults.map(({ resource = route?.resource, code = "custom", field, message, headlineOnly }) => ({
          resource,
          code,
          field,
          message: headlineOnly ? undefined : message,
        }))
      : refusal instanceof Conflict
        ? refusal.errors
        : undefined;
  const body =
    refusal instanceof Moved
      ? { message, url: headers.Location, documentation_url }
      : { message, errors, metadata, documentation_url, status: String(status) };
  return { status, body: JSON.stringify(body), headers: { "Content-Type": jsonType, ...headers } };
}

const diskFull = "The server's disk is full or cannot be written to, so this change was not saved.";

/** A store failure is temporary and gets a 503. Any other error that is not a refusal is a bug. Both are logged. */
function refusalFor(call: Call, error: unknown, logger: Logger, request_id: string): Refusal {
  if (error instanceof Relocated) {
    const { path, query } = call.target;
    return new Moved(call.api + escapeUrl(error.relocate(path) + (query && `?${query}`)), call.route?.method === "get");
  }
  if (error instanceof Refusal) return error;
  if (error instanceof KeyTooLong) return new Refusal(422, error.message);
  const about = { request_id, operation: call.route?.id, path: call.target.path };
  if (isDiskFull(error)) {
    logger.error("the disk is full", { ...about, cause: String(error) });
    return new Refusal(503, diskFull, { "Retry-After": "60" });
  }
  if (error instanceof StoreUnavailable) {
    logger.warn("the store is unavailable", { ...about, cause: String(error.cause ?? error) });
    return new Refusal(503, error.message, { "Retry-After": "5" });
  }
  logger.error("request failed", { ...about, cause: error instanceof Error ? error.stack : String(error) });
  return new Refusal(500, "Internal Server Error");
}

export function refusalForFailure(call: Call, error: unknown, logger: Logger, requestId = call.requestId): Refusal {
  const refusal = refusalFor(call, error, logger, requestId);
  noteRefusal(call.request, refusal);
  return refusal;
}

export const answerForFailure = (call: Call, error: unknown, logger: Logger, requestId?: string): Answer =>
  answerForRefusal(call, refusalForFailure(call, error, logger, requestId));
