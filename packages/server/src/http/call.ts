import { randomUUID } from "node:crypto";
import type { Route } from "@forgeline/contract";
import type { Services } from "./services.ts";
import type { Target } from "./target.ts";

/** What comes with a request from the server that received it. */
export interface Arrival {
  services: Services;
  target: Target;
  /** The address of the socket's other end. */
  peer: () => string;
}

export interface Call extends Arrival {
  request: Request;
  /** In the response, and in every line that the request logs. */
  requestId: string;
  /** Undefined when no route matched. */
  route: Route | undefined;
  /** The decoded path parameters. */
  params: Record<string, string | number>;
  web: string;
  api: string;
}

export function createCall(arrival: Arrival, request: Request, route?: Route, params: Call["params"] = {}): Call {
  const { services, target, peer } = arrival;
  const web = services.baseUrl ?? target.origin;
  const requestId = randomUUID().toUpperCase().replaceAll("-", ":");
  return { services, target, peer, request, requestId, route, params, web, api: web + target.prefix };
}
