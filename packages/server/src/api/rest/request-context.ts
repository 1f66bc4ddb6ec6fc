import type { Route } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { View } from "../../kernel/http/view.ts";
import type { Services } from "../../kernel/services.ts";
import type { Upload } from "../../kernel/uploads.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { timestamp } from "../../platform/clock.ts";
import type { Page } from "../../platform/db/paging.ts";
import { callerKey } from "../http/write-as-caller.ts";
import { selectVariant } from "./negotiate.ts";
import { readPage } from "./paging.ts";
import type { Admission } from "./parents.ts";
import { validateBody, validateQuery } from "./validate.ts";

/** A body as it was read into memory, or as it was streamed to the store. */
export type Sent = { bytes?: Uint8Array; file?: Upload };

type Input = Pick<RequestContext, "variant" | "query" | "body" | "page">;

const noSearch = new URLSearchParams();

export function readInput(call: Call, route: Route, { bytes, file }: Sent): Input {
  const search = call.target.query === "" ? noSearch : new URLSearchParams(call.target.query);
  return {
    variant: selectVariant(call),
    query: validateQuery(route, search),
    body: file ?? validateBody(route, bytes),
    page: route.paging && readPage(route.paging, call.services.dialect, search),
  };
}

/** Every field that any operation's `Context` has. The generated signatures say which ones a handler may read. */
export class RequestContext implements CommonContext {
  db: Db;
  tx: WriteContext | undefined;
  viewer: Viewer;
  actor: Viewer["actor"];
  repo: Admission["repo"];
  org: Admission["org"];
  team: Admission["team"];
  enterprise: Admission["enterprise"];
  account: Admission["account"];
  view: View;
  services: Services;
  variant: string | undefined;
  params: Call["params"];
  query: unknown;
  body: unknown;
  page: Page | undefined;
  prepared: unknown;
  readonly #call: Call;
  #now: string | undefined;

  constructor(
    db: Db,
    call: Call,
    { viewer, repo, org, team, enterprise, account }: Admission,
    input: Input,
    tx?: WriteContext,
  ) {
    const { services, api, web, spelling: dialect = services.dialect } = call;
    this.#call = call;
    this.db = db;
    this.tx = tx;
    this.#now = tx?.now;
    this.viewer = viewer;
    this.actor = viewer.actor;
    this.repo = repo;
    this.org = org;
    this.team = team;
    this.enterprise = enterprise;
    this.account = account;
    const records = dialect === services.dialect ? services.caches.records : undefined;
    this.view = { api, web, dialect, viewer, records };
    this.services = services;
    this.variant = input.variant;
    this.params = call.params;
    this.query = input.query;
    this.body = input.body;
    this.page = input.page;
  }

  get headers(): Headers {
    return this.#call.request.headers;
  }

  get address(): string {
    return this.services.limiter.addressOf(this.#call);
  }

  get signal(): AbortSignal {
    return this.#call.request.signal;
  }

  get callerKey(): string {
    return callerKey(this.#call, this.viewer);
  }

  get now(): string {
    this.#now ??= timestamp(this.services.clock.now());
    return this.#now;
  }
}
