import type { OperationId, Signatures } from "@forgeline/contract";
import type { Page, Paged } from "../../platform/db/paging.ts";
import type { Db } from "../db.ts";
import type { Services } from "../services.ts";
import type { Actor, WriteContext } from "../write.ts";
import type { Renderable } from "./json.ts";
import type { LargeBody } from "./large-body.ts";
import type { View } from "./view.ts";

/** `modules/access` adds the `viewer`. */
export interface CommonContext {
  /** The open transaction in a write; committed data in a read. */
  db: Db;
  view: View;
  services: Services;
  /** The vendor media type that was asked for, such as `star`, if the operation declares it. */
  variant: string | undefined;
  /** The request's, for what the contract cannot describe, such as the type of an upload. */
  readonly headers: Headers;
  /** Where the request came from, behind any trusted proxy. */
  readonly address: string;
  readonly now: string;
  /** Fires when the client leaves. */
  readonly signal: AbortSignal;
  /** The key by which callers take turns. */
  readonly callerKey: string;
}

/** The records that a request's path names, each loaded with the viewer's role on it. A module adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by the modules
export interface Parents {}

/** What a handler can rely on for each kind of caller. The module that authenticates a kind adds it. */
export interface ByCaller {
  anyone: unknown;
}

type ActorOf<Caller extends keyof ByCaller> = ByCaller[Caller] extends { actor: infer Who extends Actor }
  ? Who
  : Actor | null;

/** What the pipeline has loaded, checked and validated by the time it calls a handler. */
export type Context<Id extends OperationId> = CommonContext &
  Pick<Signatures[Id], "params" | "query" | "body"> &
  Required<Pick<Parents, Signatures[Id]["parents"]>> &
  ByCaller[Signatures[Id]["caller"]] &
  (Signatures[Id]["readOnly"] extends true ? unknown : { tx: WriteContext<ActorOf<Signatures[Id]["caller"]>> }) &
  (Signatures[Id]["paging"] extends "none" ? unknown : { page: Page });

interface ByPaging {
  none: unknown;
  /** The number of items on all pages, from which the `Link` header is made. */
  page: { total: number };
  /** The query that leads to each neighbouring page. */
  cursor: { links: Cursors };
}

export type Cursors = Partial<Record<"prev" | "next", Record<string, string | number | undefined>>>;

export interface ReplyOptions {
  /** Is sent in place of the body. */
  large?: LargeBody;
  headers?: Record<string, string>;
}

type WithRenderableBody<Declared> = Declared extends { body: infer Body }
  ? Omit<Declared, "body"> & { body: Renderable<Body> }
  : Declared;

/** A success that the contract declares. Refusals are thrown: see `kernel/errors.ts`. */
export type Reply<Id extends OperationId> = WithRenderableBody<Signatures[Id]["reply"]> &
  ByPaging[Signatures[Id]["paging"]] &
  ReplyOptions;

export interface UploadLimits {
  /** The account that the file is deleted with. */
  ownerId: number;
  /** In bytes. By default the setting `max_upload_bytes`. */
  limit?: number;
}

export interface HandlerOptions<Input, Prepared> {
  /** Required for a body of bytes. It runs after authorization, and may refuse before any of them is read. */
  admitUpload?: (context: Omit<Input, "body">) => Promise<UploadLimits>;
  /** Slow work, such as loading a library or parsing a key. It runs after authorization and outside the transaction. */
  prepare?: (context: Input) => Promise<Prepared>;
  /** Writes with the same key take turns in this process, `prepare` included, so that none makes another `Stale`. */
  queue?: (context: Input) => string;
  /** For a GET that may have to store something. Other methods always run in a transaction. */
  writes?: true;
  /** It can take much memory or time, so each caller's requests of this kind run one after another. */
  heavy?: true;
}

export type Handler<Id extends OperationId> = (context: Context<Id>) => Promise<Reply<Id>> | Reply<Id>;
export type Handlers = { [Id in OperationId]: Handler<Id> };

/** A handler with options. What `prepare` returns arrives as `prepared`. */
export function handlerWith<Input, Output, Prepared = undefined>(
  options: HandlerOptions<Input, Prepared>,
  run: (context: Input & { prepared: Prepared }) => Output,
): (context: Input) => Output {
  return Object.assign((context: Input) => run(context as Input & { prepared: Prepared }), options);
}

/** A GET handler that may have to store something, and so runs in a transaction. */
export function writingHandler<Input, Output>(
  run: (context: Input & { tx: WriteContext }) => Output,
): (context: Input) => Output {
  return handlerWith<Input, Output>({ writes: true }, (context) =>
    run(context as typeof context & { tx: WriteContext }),
  );
}

/** The reply for one page of a bare array. */
export function pageReply<Row, Item>(
  { rows, total }: Paged<Row>,
  view: View,
  present: (row: Row, view: View) => Item,
): { status: 200; body: Item[]; total: number } {
  return { status: 200, body: rows.map((row) => present(row, view)), total };
}

/** The reply for a list paged by `since`. `rows` holds one more than the page if there is a next one. */
export function sinceReply<Row extends { id: number }, Item>(
  rows: Row[],
  { page, view }: { page: Page; view: View },
  present: (row: Row, view: View) => Item,
): { status: 200; body: Item[]; links: Cursors } {
  const shown = rows.slice(0, page.size);
  const links = rows.length > page.size ? { next: { since: shown.at(-1)?.id } } : {};
  return { status: 200, body: shown.map((row) => present(row, view)), links };
}
