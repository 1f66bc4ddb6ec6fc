import type { Route } from "@forgeline/contract";
import type { Viewer } from "../domain/access/viewer.ts";
import type { Db, ForgeStore } from "../domain/db.ts";
import { Refusal } from "../domain/errors.ts";
import { keepUpload, type Upload, withUpload } from "../domain/uploads.ts";
import { setSender } from "../domain/webhooks/announce.ts";
import { timestamp } from "../platform/clock.ts";
import type { Page } from "../platform/paging.ts";
import { Reading } from "../platform/recall.ts";
import { type Answer, type AnyReply, answerFor } from "./answer.ts";
import { readBody, streamBody } from "./body.ts";
import type { Call } from "./call.ts";
import type { CommonContext, HandlerOptions } from "./handler.ts";
import { identifyAgain } from "./identify.ts";
import { selectVariant } from "./negotiate.ts";
import { readPage } from "./paging.ts";
import { type Admission, admit } from "./parents.ts";
import type { Services } from "./services.ts";
import { validateBody, validateQuery } from "./validate.ts";
import type { View } from "./view.ts";

/** A body as it was read into memory, or as it was streamed to the store. */
type Sent = { bytes?: Uint8Array; file?: Upload };

/** Every field that any operation's `Context` has. The generated signatures say which ones a handler may read. */
class RequestContext implements CommonContext {
  db: Db;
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
    route: Route,
    { viewer, repo, org, team, enterprise, account }: Admission,
    { bytes, file }: Sent,
  ) {
    const { services, api, web } = call;
    const search = new URLSearchParams(call.target.query);
    this.#call = call;
    this.db = db;
    this.viewer = viewer;
    this.actor = viewer.actor;
    this.repo = repo;
    this.org = org;
    this.team = team;
    this.enterprise = enterprise;
    this.account = account;
    this.view = { api, web, dialect: services.dialect, viewer, records: services.caches.records };
    this.services = services;
    this.variant = selectVariant(call);
    this.params = call.params;
    this.query = validateQuery(route, search);
    this.body = file ?? validateBody(route, bytes);
    this.page = route.paging && readPage(route.paging, services.dialect, search);
  }

  get address(): string {
    return this.services.limiter.addressOf(this.#call);
  }

  get now(): string {
    this.#now ??= timestamp(this.services.clock.now());
    return this.#now;
  }

  get dependsOnTime(): boolean {
    return this.#now !== undefined;
  }
}

export type AnyHandler = ((context: RequestContext) => Promise<AnyReply> | AnyReply) &
  HandlerOptions<RequestContext, unknown>;

async function enter(db: Db, call: Call, route: Route, caller: Viewer, sent: Sent = {}): Promise<RequestContext> {
  return new RequestContext(db, call, route, await admit(db, call, route, caller), sent);
}

async function read(call: Call, route: Route, handler: AnyHandler, viewer: Viewer): Promise<Answer> {
  const { caches, store } = call.services;
  const key = `${viewer.key} ${selectVariant(call)} ${call.request.url}`;
  const known = caches.answers.get(key);
  if (known?.viewer === viewer) return known.answer;

  const reading = new Reading(store.changes);
  const context = await enter(caches.recall.before(store.read, reading), call, route, viewer);
  if (handler.prepare) context.prepared = await handler.prepare(context);
  const reply = await handler(context);
  const lasting = !context.dependsOnTime && caches.answers.wants(key);
  const answer = answerFor(call, route, { viewer, page: context.page, lasting }, reply);
  if (lasting) caches.answers.set(key, reading, { viewer, answer });
  return answer;
}

/** One transaction. If a refusal undoes it, the refusal's own record is committed before it is passed on. */
export async function writeOrRefuse<Result>(store: ForgeStore, work: (db: Db) => Promise<Result>): Promise<Result> {
  try {
    return await store.write(work);
  } catch (error) {
    if (error instanceof Refusal && error.record) await store.write(error.record);
    throw error;
  }
}

async function commit(call: Call, route: Route, handler: AnyHandler, caller: Viewer, sent: Sent): Promise<Answer> {
  const { store } = call.services;
  const prepared = handler.prepare && (await handler.prepare(await enter(store.read, call, route, caller, sent)));
  return writeOrRefuse(store, async (db) => {
    // From the token on, because access may have been withdrawn while this request waited for its turn.
    const context = await enter(db, call, route, await identifyAgain(db, call, caller), sent);
    context.prepared = prepared;
    setSender(db, context.actor);
    if (sent.file) await keepUpload(db, sent.file);
    return answerFor(call, route, { viewer: caller, page: context.page, lasting: false }, await handler(context));
  });
}

async function upload(call: Call, route: Route, handler: AnyHandler, caller: Viewer): Promise<Answer> {
  const { clock, settings, store } = call.services;
  if (!handler.admitUpload) throw new Error(`${route.id} takes bytes, so its handler needs admitUpload.`);
  const { ownerId, limit = Infinity } = await handler.admitUpload(await enter(store.read, call, route, caller));
  const source = streamBody(call.request, Math.min(limit, settings.max_upload_bytes));
  return withUpload(store, { ownerId, source, time: clock.now() }, (file) =>
    commit(call, route, handler, caller, { file }),
  );
}

async function write(call: Call, route: Route, handler: AnyHandler, caller: Viewer): Promise<Answer> {
  if (route.body?.kind === "bytes") return upload(call, route, handler, caller);
  const bytes = route.body && (await readBody(call.request, call.services.settings.max_body_bytes));
  return commit(call, route, handler, caller, { bytes });
}

/** Loads the parents, authorizes, validates and runs the handler. A write does all of that in one transaction. */
export function execute(call: Call, route: Route, handler: AnyHandler, caller: Viewer): Promise<Answer> {
  return route.method === "get" && !handler.writes
    ? read(call, route, handler, caller)
    : write(call, route, handler, caller);
}
