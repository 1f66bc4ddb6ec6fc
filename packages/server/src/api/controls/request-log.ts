import type { Call } from "../../kernel/http/call.ts";
import type { Services } from "../../kernel/services.ts";
import { timestamp } from "../../platform/clock.ts";
import { section } from "../../platform/input/input-document.ts";
import { check } from "./input.ts";
import { matches, patternShape } from "./matching.ts";
import type { LoggedRequest, RequestPattern } from "./types.ts";

const capacity = 10_000;
const maxTextLength = 1024;
const maxParameters = 30;
const patternSchema = section(patternShape);

// A copy, because a slice would keep the whole of a long URL in memory.
export const clip = (text: string): string => Buffer.from(text.slice(0, maxTextLength)).toString();

/** No operation declares a credential in its query, but a signed URL or an OAuth exchange has one there. */
function queryOf({ route, target }: Call): Record<string, string> {
  const declared = ["page", "per_page", ...(route?.queryParameters.map(({ name }) => name) ?? [])];
  const pairs = [...new URLSearchParams(target.query)].slice(0, maxParameters);
  return Object.fromEntries(pairs.map(([name, value]) => [clip(name), declared.includes(name) ? clip(value) : "***"]));
}

/** The latest requests, in the order of their arrival. Bodies and headers, where credentials travel, are not kept. */
export class RequestLog {
  #entries: LoggedRequest[] = [];

  /** The caller completes the entry as it learns more. */
  add(call: Call): LoggedRequest {
    const { request, route, services, target } = call;
    const agent = request.headers.get("user-agent");
    const entry: LoggedRequest = {
      time: timestamp(services.clock.now()),
      method: request.method,
      path: clip(target.path),
      query: queryOf(call),
      operation: route?.id ?? null,
      login: null,
      user_agent: agent && clip(agent),
      status: null,
      reason: null,
      fault: false,
    };
    if (this.#entries.push(entry) > capacity) this.#entries.shift();
    return entry;
  }

  list(pattern: RequestPattern = {}): LoggedRequest[] {
    const checked = check("requests", pattern, patternSchema);
    return structuredClone(this.#entries.filter((entry) => matches(checked, entry)));
  }

  clear(): void {
    this.#entries = [];
  }
}

/** For the page that shows the log. A server without the controls has none. */
export const requestLogs: WeakMap<Services, RequestLog> = new WeakMap();
