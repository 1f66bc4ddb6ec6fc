// Published as it is among the declarations of forgeline/testing, so it holds only types and imports nothing.

export type LimitName =
  | "core"
  | "search"
  | "graphql"
  | "lfs"
  | "concurrent_requests"
  | "endpoint_points"
  | "cpu_seconds"
  | "graphql_points"
  | "graphql_cpu_seconds"
  | "content_per_minute"
  | "content_per_hour";

/** Name the caller by one of `user`, `token`, `client_id` and `address`. */
export interface LimitOrder {
  limit: LimitName;
  remaining: number;
  /** A login. All of a user's tokens share its budget. */
  user?: string;
  /** Any token, such as an installation's or an app's JWT. */
  token?: string;
  /** An OAuth app's client id. */
  client_id?: string;
  /** Requests without a token from this address. */
  address?: string;
  /** For `endpoint_points`: the operation's id. */
  operation?: string;
  /** When the window ends. By default, and at most, after its whole length. */
  reset_seconds?: number;
}

export interface LimitStanding {
  limit: number;
  remaining: number;
  /** Seconds since 1970. */
  reset: number;
}

/** Picks requests. What is left out matches all. */
export interface RequestPattern {
  /** An operation's id in the contract, such as `createStatus`. */
  operation?: string;
  method?: string;
  /** Without a query. A segment that is `*` or in braces matches any. */
  path?: string;
}

/** Needs `operation` or `path`, and `status` or `delay_ms`. */
export interface FaultOrder extends RequestPattern {
  /** 400 to 599, answered in place of the operation. */
  status?: number;
  message?: string;
  headers?: Record<string, string>;
  /** The wait before the status, or else before the operation runs. */
  delay_ms?: number;
  /** 1 by default. */
  times?: number;
}

export interface PendingFault extends FaultOrder {
  /** How many more requests it applies to. */
  times: number;
}

export interface LoggedRequest {
  /** By the server's clock. */
  time: string;
  method: string;
  /** Without `/api/v3`. */
  path: string;
  /** The value of a parameter that the operation does not declare is hidden. */
  query: Record<string, string>;
  /** Null outside the contract. */
  operation: string | null;
  /** The user or bot that the credential acts as. */
  login: string | null;
  user_agent: string | null;
  /** Null until it is answered. */
  status: number | null;
  /** Why it, or a ref that it pushed, was refused. */
  reason: string | null;
  /** An injected fault applied to it. */
  fault: boolean;
}

export interface Controls {
  /** Restores the state from right after seeding. Snapshots are kept. */
  reset(): Promise<void>;
  /** Keeps the stored state and the clock under a name, in place of any snapshot of that name. */
  saveSnapshot(name: string): Promise<void>;
  /** As `reset`, but to a snapshot. */
  restoreSnapshot(name: string): Promise<void>;
  deleteSnapshot(name: string): Promise<void>;
  listSnapshots(): Promise<string[]>;
  now(): Promise<Date>;
  /** Moves the clock ahead, and runs each job that falls due on the way at its own time. */
  advanceClock(seconds: number): Promise<Date>;
  /** Resolves when no background job, such as a webhook's delivery, is due. */
  runJobs(): Promise<void>;
  /** The value of the secret at an API path, such as `/orgs/acme/actions/secrets/NAME`. */
  readSecret(path: string): Promise<string>;
  /** Sets what a caller has left of a limit, which then refuses even with limits off. */
  setLimit(order: LimitOrder): Promise<LimitStanding>;
  injectFault(order: FaultOrder): Promise<PendingFault>;
  listFaults(): Promise<PendingFault[]>;
  clearFaults(): Promise<void>;
  /** How long an event takes to show in the feeds. */
  setFeedLag(seconds: number): Promise<void>;
  /** Those of the last 10,000 requests that match, oldest first. */
  listRequests(pattern?: RequestPattern): Promise<LoggedRequest[]>;
  clearRequests(): Promise<void>;
}
