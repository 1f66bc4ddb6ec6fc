import type { Schemas } from "@forgeline/contract";
import type { Db } from "./db.ts";

/** A request that is turned down. The pipeline answers with it, and undoes what the request wrote. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;
  /** Stores what must survive the rollback, such as a failed rule check. It runs in a transaction of its own. */
  record?: (db: Db) => Promise<void>;
  /** Sent beside the message. */
  metadata?: Schemas["Error"]["metadata"];

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export class Moved extends Refusal {
  constructor(location: string, isRead: boolean) {
    // A 301 would let a client repeat a write as a GET.
    super(isRead ? 301 : 307, "Moved Permanently", { Location: location });
  }
}

/** For a use case, which does not know the request. REST answers `Moved`, to what `relocate` makes of the request's path. */
export class Relocated extends Refusal {
  readonly relocate: (path: string) => string;

  constructor(relocate: (path: string) => string) {
    super(404, "Not Found");
    this.relocate = relocate;
  }
}

export class Unauthorized extends Refusal {
  constructor(message = "Requires authentication") {
    super(401, message);
  }
}

export const badCredentials = (): Unauthorized => new Unauthorized("Bad credentials");

export class Forbidden extends Refusal {
  constructor(message: string) {
    super(403, message);
  }
}

export class SecondaryLimitExceeded extends Refusal {
  constructor(status: number, limit: string, waitSeconds: number) {
    // Clients recognize the refusal by the start of this message.
    super(status, `You have exceeded a secondary rate limit: ${limit}.`, { "Retry-After": String(waitSeconds) });
  }
}

/** Also the answer for what exists but the caller may not see. */
export class NotFound extends Refusal {
  constructor(message = "Not Found") {
    super(404, message);
  }
}

export class Conflict extends Refusal {
  /** For the few conflicts whose answer has such a list. */
  readonly errors: object[] | undefined;

  constructor(message: string, errors?: object[]) {
    super(409, message);
    this.errors = errors;
  }
}

/** What a handler's `prepare` rested on has changed. The pipeline starts again a few times before it answers with this. */
export class Stale extends Conflict {}

export interface FieldError {
  /** Leaves the message to the headline. gh joins the two, and would not recognize a sentence that came twice. */
  headlineOnly?: boolean;
  /** Left out if the fault is of the whole request. */
  field?: string;
  message: string;
  /** `custom` by default. */
  code?: Schemas["ValidationError"]["errors"][number]["code"];
  /** By default the `x-resource` of the operation's tag. */
  resource?: string;
}

export class Invalid extends Refusal {
  readonly faults: FieldError[];

  constructor(faults: FieldError | FieldError[], headline = "Validation Failed") {
    super(422, headline);
    this.faults = [faults].flat();
  }
}

export function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw new NotFound();
  return row;
}

/** A field of the input names something that does not exist. */
export const missing = (field: string, what: string): Invalid =>
  new Invalid({ field, code: "invalid", message: `There is no ${what}.` });

/** For `executeTakeFirstOrThrow` after an insert that does nothing on a conflict. */
export const alreadyTaken = (field: string, value: string) => (): Invalid =>
  new Invalid({ field, code: "already_exists", message: `The ${field} "${value}" is taken.` });
