import type { Route } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { Stale } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { HandlerOptions } from "../../kernel/http/handler.ts";
import { keepUpload, withUpload } from "../../kernel/uploads.ts";
import type { Viewer } from "../../modules/access/index.ts";
import type { Page } from "../../platform/db/paging.ts";
import { KeyedLock } from "../../platform/locks.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { streamBody } from "../http/body.ts";
import { callerKey, writeAsCaller } from "../http/write-as-caller.ts";
import { type Answer, type AnyReply, answerFor } from "./answer.ts";
import { spillIfLarge, withBody } from "./large-bodies.ts";
import { admit } from "./parents.ts";
import { withRenderedBodies } from "./rendered-bodies.ts";
import { RequestContext, readInput, type Sent } from "./request-context.ts";

export type AnyHandler = ((context: RequestContext) => Promise<AnyReply> | AnyReply) &
  HandlerOptions<RequestContext, unknown>;

/** What a handler replied, and the page of a list that it was asked for. */
export interface Outcome {
  reply: AnyReply;
  page: Page | undefined;
}

export async function contextFor(
  db: Db,
  call: Call,
  route: Route,
  caller: Viewer,
  sent: Sent = {},
): Promise<RequestContext> {
  return new RequestContext(db, call, await admit(db, call, route, caller), readInput(call, route, sent));
}

async function read(call: Call, route: Route, handler: AnyHandler, viewer: Viewer, sent?: Sent): Promise<Outcome> {
  const { caches, store } = call.services;
  const context = await contextFor(caches.rows.attachTo(store.read), call, route, viewer, sent);
  if (handler.prepare) context.prepared = await handler.prepare(context);
  const reply = await handler(context);
  return { reply, page: context.page };
}

async function attempt(call: Call, route: Route, handler: AnyHandler, caller: Viewer, sent: Sent): Promise<Outcome> {
  const { store } = call.services;
  const prepared = handler.prepare && (await handler.prepare(await contextFor(store.read, call, route, caller, sent)));
  const [{ page }, reply] = await writeAsCaller(call, caller, async (tx, viewer) => {
    const { db } = tx;
    const context = new RequestContext(
      db,
      call,
      await admit(db, call, route, viewer),
      readInput(call, route, sent),
      tx,
    );
    context.prepared = prepared;
    if (sent.file) await keepUpload(db, sent.file);
    return [context, await handler(context)] as const;
  });
  return { reply, page };
}

const maxAttempts = 5;
export const writeQueues = new KeyedLock();

export function retryIfStale<Result>(write: () => Promise<Result>, left = maxAttempts): Promise<Result> {
  return write().catch((error) => {
    if (error instanceof Stale && left > 1) return retryIfStale(write, left - 1);
    throw error;
  });
}

async function commit(call: Call, route: Route, handler: AnyHandler, caller: Viewer, sent: Sent): Promise<Outcome> {
  const run = (): Promise<Outcome> => retryIfStale(() => attempt(call, route, handler, caller, sent));
  if (!handler.queue) return run();
  return writeQueues.run(handler.queue(await contextFor(call.services.store.read, call, route, caller, sent)), run);
}

async function upload(call: Call, route: Route, handler: AnyHandler, caller: Viewer): Promise<Outcome> {
  const { clock, settings, store } = call.services;
  if (!handler.admitUpload) throw new Error(`${route.id} takes bytes, so its handler needs admitUpload.`);
  const { ownerId, limit = settings.max_upload_bytes } = await handler.admitUpload(
    await contextFor(store.read, call, route, caller),
  );
  const source = streamBody(call.request, limit);
  return withUpload(store, { ownerId, source, time: clock.now() }, (file) =>
    commit(call, route, handler, caller, { file }),
  );
}

async function write(call: Call, route: Route, handler: AnyHandler, caller: Viewer): Promise<Outcome> {
  if (route.body?.kind === "bytes") return upload(call, route, handler, caller);
  if (!route.body) return commit(call, route, handler, caller, {});
  const { request, services } = call;
  return withBody({ request, limit: services.settings.max_body_bytes, caller: callerKey(call, caller) }, (bytes) =>
    (route.readOnly ? read : commit)(call, route, handler, caller, { bytes }),
  );
}

export const heavyRequests = new KeyedLock();

/** Loads the parents, authorizes, validates and runs the handler. A write's access holds inside its transaction. */
export function perform<Result>(
  call: Call,
  route: Route,
  handler: AnyHandler,
  caller: Viewer,
  present: (outcome: Outcome) => Result | Promise<Result>,
): Promise<Result> {
  const run = route.method === "get" && !handler.writes ? read : write;
  if (!handler.heavy) return run(call, route, handler, caller).then(present);
  return heavyRequests.run(callerKey(call, caller), async () => {
    const outcome = await run(call, route, handler, caller);
    await yieldIfDue();
    return present(outcome);
  });
}

/** Performs an operation, and encodes its reply. */
export const execute = (call: Call, route: Route, handler: AnyHandler, viewer: Viewer): Promise<Answer> =>
  perform(call, route, handler, viewer, async ({ reply, page }) =>
    spillIfLarge(answerFor(call, route, { viewer, page }, await withRenderedBodies(call, route, reply, viewer))),
  );
