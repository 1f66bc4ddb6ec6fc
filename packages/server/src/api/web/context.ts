import { accessTable, type OperationId, routes, type Schemas, type Signatures } from "@forgeline/contract";
import { Moved, NotFound, Refusal, Relocated, Unauthorized } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Context, Handler } from "../../kernel/http/handler.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { escapeUrl } from "../../kernel/http/target.ts";
import type { Services } from "../../kernel/services.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { userFields } from "../../modules/accounts/index.ts";
import { once } from "../../platform/shared-calls.ts";
import { authorize } from "../http/authorize.ts";
import { callerKey } from "../http/write-as-caller.ts";
import { type AnyHandler, contextFor, execute } from "../rest/execute.ts";
import { responseFor } from "../rest/large-bodies.ts";
import { admit } from "../rest/parents.ts";
import type { HandlerOf } from "../rest/pipeline.ts";
import { leaveMessage } from "./messages.ts";
import {
  type AnyInput,
  type BodyOf,
  callFor,
  type Input,
  type Listed,
  type ReadId,
  runOperation,
  type Steps,
  type Variant,
  type WriteId,
  withSteps,
} from "./operations.ts";
import { formToken, pageHeaders } from "./protection.ts";
import { type SecuritySection, securitySections } from "./security/sections.ts";

/** The operation that each tab of a repository needs. */
const tabOperations = {
  code: "getContent",
  issues: "getIssue",
  pulls: "listPulls",
  actions: "listWorkflows",
  releases: "listReleases",
  settings: "listRepoHooks",
} as const satisfies Record<string, ReadId>;

export type RepoTab = keyof typeof tabOperations | "security";

export type PageRepo = BodyOf<"getRepo"> & {
  /** The address of its page. */
  path: string;
  /** For its operations. */
  params: { owner: string; repo: string };
  /** Those that the caller may open. */
  tabs: RepoTab[];
  securitySections: SecuritySection[];
};

/** Undefined if the caller may not have it, or it does not exist. Limits and failures still end the page. */
export async function unlessRefused<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && error.status < 500 && !error.headers["Retry-After"]) return undefined;
    throw error;
  }
}

/** One request for a page or from a form. */
export class PageContext {
  readonly call: Call;
  readonly services: Services;
  readonly viewer: Viewer;
  /** Whoever is signed in. */
  readonly user: Schemas["SimpleUser"] | undefined;
  /** The secret of the browser's session. */
  readonly session: string | undefined;
  readonly query: URLSearchParams;
  /** The fields that were posted. Line ends are LF. */
  form = new URLSearchParams();
  /** Why the form was refused, while its page is shown again. The frame shows it. */
  refusal: Refusal | undefined;
  /** The status and the headers that the page is sent with. */
  status = 200;
  readonly headers: Headers = pageHeaders();
  readonly #handlerOf: HandlerOf;

  constructor(call: Call, viewer: Viewer, session: string | undefined, handlerOf: HandlerOf) {
    const { services, api, web, target } = call;
    this.call = call;
    this.services = services;
    this.viewer = viewer;
    this.user = viewer.actor
      ? userFields(viewer.actor, { api, web, dialect: "service", records: undefined })
      : undefined;
    this.session = session;
    this.query = new URLSearchParams(target.query);
    this.#handlerOf = handlerOf;
  }

  get callerKey(): string {
    return callerKey(this.call, this.viewer);
  }

  /** What a form must send back. `Form` does. */
  readonly formToken = (): string | undefined => this.session && formToken(this.services, this.session);

  /** A parameter of the route's path, decoded. It is empty if the route has none of that name. */
  param(name: string): string {
    return String(this.call.params[name] ?? "");
  }

  /** A parameter of the route's path that must be a number. */
  number(name: string): number {
    if (!/^\d{1,15}$/.test(this.param(name))) throw new NotFound();
    return Number(this.param(name));
  }

  /** A posted field. It is empty if it was not sent. */
  field(name: string): string {
    return this.form.get(name) ?? "";
  }

  /** What the user had in a field of the form that was refused. */
  typed(name: string): string | undefined {
    return this.refusal && (this.form.get(name) ?? undefined);
  }

  /** A parameter of the query that has one of these values, or else the first of them. */
  choice<const Value extends string>(name: string, values: readonly [Value, ...Value[]]): Value {
    return values.find((value) => value === this.query.get(name)) ?? values[0];
  }

  /** This page's address, with changes to its query. An undefined value removes its key. */
  withQuery(changes: Record<string, string | number | undefined>): string {
    const query = new URLSearchParams(this.query);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) query.delete(name);
      else query.set(name, String(value));
    }
    return escapeUrl(this.call.target.path) + (query.size > 0 ? `?${query}` : "");
  }

  /** Sends someone who is not signed in to do so first. Call it after the checks that answer 404. */
  requireUser(): Schemas["SimpleUser"] {
    if (!this.user) throw new Unauthorized();
    return this.user;
  }

  /** The body of a GET operation. Its refusal is thrown. */
  async get<Id extends ReadId, Name extends Variant<Id> = never>(
    id: Id,
    input: Input<Id, Name> = {},
  ): Promise<BodyOf<Id, Name>> {
    return (await this.#run(id, input)).body as BodyOf<Id, Name>;
  }

  /** Like `get`, for a part that is left out if it is refused. */
  optional<Id extends ReadId, Name extends Variant<Id> = never>(
    id: Id,
    input: Input<Id, Name> = {},
  ): Promise<BodyOf<Id, Name> | undefined> {
    return unlessRefused(this.get(id, input));
  }

  /** Like `get`, with the paging for `Pagination`. The number of the page comes from this page's query, unless given. */
  list<Id extends ReadId, Name extends Variant<Id> = never>(
    id: Id,
    input: Input<Id, Name> = {},
  ): Promise<Listed<BodyOf<Id, Name>>> {
    const query = { page: this.query.get("page") ?? undefined, ...input.query };
    return this.#run(id, { ...input, query }) as Promise<Listed<BodyOf<Id, Name>>>;
  }

  /** Sends a media type of a GET operation, such as `diff`, as plain text of any size. */
  async plainText<Id extends ReadId>(id: Id, input: Input<Id, Variant<Id>>): Promise<Response> {
    const [call, handler] = [callFor(this.call, id, input), await this.#handlerOf(routes[id])];
    if (!handler) throw new NotFound();
    const answer = await execute(call, routes[id], handler, this.viewer);
    return responseFor(this.call.request, answer, { "Content-Type": "text/plain; charset=utf-8" });
  }

  /** Runs an operation that writes. Only a form may. `handler` stands in for its own, for a choice that REST lacks. */
  async send<Id extends WriteId>(id: Id, input: Input<Id> = {}, handler?: Handler<Id>): Promise<BodyOf<Id>> {
    if (this.call.request.method !== "POST") throw new Error(`${id} writes, so it needs a form.`);
    const handlerOf = handler && (async () => handler as unknown as AnyHandler);
    return (await this.#run(id, input, handlerOf)).body as BodyOf<Id>;
  }

  /** Applies an operation's access rule, and gives the context that its handler would read from. */
  async admit<Id extends OperationId>(
    id: Id,
    input: Pick<Input<Id>, "params" | "query"> = {},
  ): Promise<Omit<Context<Id>, "tx" | "body">> {
    const { caches, store } = this.services;
    const call = callFor(this.call, id, input);
    const context: unknown = await contextFor(caches.rows.attachTo(store.read), call, routes[id], this.viewer);
    return context as Context<Id>;
  }

  /** Like `send`, with more steps in the same transaction. */
  async sendWith<Id extends WriteId>(id: Id, input: Input<Id>, steps: Steps<Context<Id>>): Promise<BodyOf<Id>> {
    if (this.call.request.method !== "POST") throw new Error(`${id} writes, so it needs a form.`);
    const handlerOf = withSteps(this.#handlerOf, steps);
    return (await runOperation(callFor(this.call, id, input), this.viewer, handlerOf)).body as BodyOf<Id>;
  }

  /** Whether an operation's access rule lets the caller in, to decide whether to show its form. */
  async may<Id extends OperationId>(id: Id, params?: Signatures[Id]["params"]): Promise<boolean> {
    const call = callFor(this.call, id, { params });
    return (await unlessRefused(admit(this.services.store.read, call, routes[id], this.viewer))) !== undefined;
  }

  /** The repository that `:owner` and `:repo` name. An old name leads to the same page under the new one. */
  readonly repo: () => Promise<PageRepo> = once(async () => {
    const params = { owner: this.param("owner"), repo: this.param("repo").replace(/\.git$/, "") };
    const { db, repo: row } = await this.admit("getRepo", { params }).catch((error) => this.#followRename(error));
    const repo = await this.get("getRepo", { params });
    const admits = (id: ReadId): Promise<unknown> =>
      unlessRefused(authorize(db, this.viewer, accessTable[id], { repo: row }, false));
    const sections: SecuritySection[] = [];
    for (const section of securitySections)
      if (section.isOn?.(row) !== false && (await admits(section.operation))) sections.push(section);
    const tabs: RepoTab[] = [];
    for (const [tab, id] of Object.entries(tabOperations)) {
      const isOn = tab !== "issues" || repo.has_issues;
      if (tab === "settings" && sections.length > 0) tabs.push("security");
      if (isOn && (await admits(id))) tabs.push(tab as RepoTab);
    }
    return {
      ...repo,
      path: accountPath(repo.full_name),
      params: { owner: repo.owner.login, repo: repo.name },
      tabs,
      securitySections: sections,
    };
  });

  /** Answers a form. The next page shows the message. */
  redirect(location: string, message?: string): Response {
    if (message) this.headers.append("Set-Cookie", leaveMessage(this.call, message));
    return new Response(null, { status: 303, headers: { Location: escapeUrl(location) } });
  }

  async #followRename(error: unknown): Promise<never> {
    const id = error instanceof Moved && /\/repositories\/(\d+)$/.exec(error.headers.Location ?? "")?.[1];
    if (!id) throw error;
    const { full_name } = await this.get("getRepoById", { params: { repository_id: Number(id) } });
    throw new Relocated((path) => path.replace(/^(\/-)?\/[^/]+\/[^/]+/, () => accountPath(full_name)));
  }

  async #run(id: OperationId, input: AnyInput, handlerOf = this.#handlerOf): Promise<Listed<unknown>> {
    return runOperation(callFor(this.call, id, input), this.viewer, handlerOf, input.free);
  }
}
