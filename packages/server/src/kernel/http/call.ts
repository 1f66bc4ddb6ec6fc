import { randomUUID } from "node:crypto";
import type { Dialect, Route } from "@forgeline/contract";
import type { Services } from "../services.ts";
import type { Target } from "./target.ts";

/** What comes with a request from the server that received it. */
export interface RequestEnv {
  services: Services;
  target: Target;
  /** The address of the socket's other end. */
  peer: () => string;
}

export interface Call extends RequestEnv {
  request: Request;
  /** In the response, and in every line that the request logs. */
  requestId: string;
  /** Undefined when no route matched. */
  route: Route | undefined;
  /** The decoded path parameters. */
  params: Record<string, string | number>;
  web: string;
  api: string;
  /** The spelling of the records that presenters render, if it is not the server's. Pages read one spelling. */
  spelling?: Dialect;
}

/** A route beside the API, at the root of the host. It is outside the contract and the REST pipeline. */
export interface RawRoute {
  method: "get" | "post" | "put";
  path: string;
  serve(call: Call): Promise<Response>;
}

export function createCall(env: RequestEnv, request: Request, route?: Route, params: Call["params"] = {}): Call {
  const { services, target, peer } = env;
  const web = services.baseUrl ?? target.origin;
  const requestId = randomUUID().toUpperCase().replaceAll("-", ":");
  return { services, target, peer, request, requestId, route, params, web, api: web + target.prefix };
}
