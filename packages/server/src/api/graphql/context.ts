import { accessTable, type OperationId, routes } from "@forgeline/contract";
import type { ObjectName } from "@forgeline/contract/graphql";
import { graphqlAccess } from "@forgeline/contract/graphql-schema";
import DataLoader from "dataloader";
import type { Db } from "../../kernel/db.ts";
import { Refusal } from "../../kernel/errors.ts";
import { type Batching, type GraphqlContext, nodeWith, resolved, type Typed } from "../../kernel/graphql/context.ts";
import type { NodeType } from "../../kernel/graphql/index.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Parents } from "../../kernel/http/handler.ts";
import { parseNodeId } from "../../kernel/http/node-id.ts";
import { apiPrefix } from "../../kernel/http/target.ts";
import type { View } from "../../kernel/http/view.ts";
import type { Services } from "../../kernel/services.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { timestamp } from "../../platform/clock.ts";
import { nextTurn } from "../../platform/timers.ts";
import { authorize } from "../http/authorize.ts";
import { callerKey } from "../http/write-as-caller.ts";
import { enforce } from "./access.ts";
import type { Scheduler } from "./scheduler.ts";

/** What all contexts of one request share. */
export interface GraphqlRequest {
  call: Call;
  scheduler: Scheduler;
  nodeTypes: [name: string, type: NodeType<object>][];
  nodeCount: number;
  /** Runs a mutation on the caller's rate limits. */
  metered<Result>(name: string, write: () => Promise<Result>): Promise<Result>;
  errorCount: number;
}

const refusedAs =
  <Value>(value: Value) =>
  (error: unknown): Value => {
    if (error instanceof Refusal) return value;
    throw error;
  };

/** Its functions are properties, so that a resolver can take them apart from it. */
export class ResolverContext implements GraphqlContext {
  readonly request: GraphqlRequest;
  readonly db: Db;
  readonly viewer: Viewer;
  readonly view: View;
  readonly services: Services;
  readonly headers: Headers;
  readonly signal: AbortSignal;
  readonly address: string;
  readonly callerKey: string;
  readonly now: string;
  readonly variant = undefined;
  readonly #scheduled: boolean;
  readonly #loaders = new Map<object, Map<string | undefined, DataLoader<never, unknown, unknown>>>();
  readonly #decisions = new Map<string, Promise<ResolverContext>>();
  #forBatches: ResolverContext | undefined;
  #narrowed: ResolverContext | undefined;

  /** Only resolvers' loaders wait for the scheduler. One in a batch or in a write must not, as those are waited for. */
  constructor(request: GraphqlRequest, db: Db, viewer: Viewer, scheduled = false) {
    const { call } = request;
    const { caches, clock, dialect, limiter } = call.services;
    this.request = request;
    this.db = db;
    this.viewer = viewer;
    this.view = { api: call.web + apiPrefix, web: call.web, dialect, viewer, records: caches.records };
    this.services = call.services;
    this.headers = call.request.headers;
    this.signal = call.request.signal;
    this.address = limiter.addressOf(call);
    this.callerKey = callerKey(call, viewer);
    this.now = timestamp(clock.now());
    this.#scheduled = scheduled;
  }

  /** Call it after a write. */
  forget(): void {
    this.#loaders.clear();
    this.#decisions.clear();
    this.#forBatches = this.#narrowed = undefined;
  }

  /** Enforces a rule. As in REST, a token that falls short of a public operation goes on as if it were none. */
  decide(operation: OperationId, parents: Parents): Promise<ResolverContext> {
    const { repo, org, team, enterprise, account } = parents;
    const key = [operation, repo?.id, repo?.role, org?.id, team?.id, enterprise?.id, account?.id].join();
    const decision = this.#decisions.get(key) ?? this.#authorize(operation, parents);
    this.#decisions.set(key, decision);
    return decision;
  }

  readonly allow = async (operation: OperationId, parents: Parents = {}): Promise<void> => {
    await this.decide(operation, parents);
  };

  readonly may = (operation: OperationId, parents: Parents = {}): Promise<boolean> =>
    this.decide(operation, parents).then(() => true, refusedAs(false));

  readonly node = async <Name extends ObjectName>(id: string, ...types: Name[]): Promise<Typed<Name>> =>
    resolved(await this.#findNode(id, types), nodeWith(id.slice(0, 255))) as Typed<Name>;

  readonly load = <Key, Value>(batching: Batching<Key, Value>, key: Key): Promise<Value> => {
    const group = batching.groupOf?.(key);
    const loaders = this.#loaders.get(batching) ?? new Map();
    const loader = loaders.get(group) ?? this.#createLoader(batching);
    this.#loaders.set(batching, loaders.set(group, loader));
    const loading: Promise<Value> = loader.load(key);
    // A batch answers all who asked at once, and each may go on to complete a whole page.
    return this.#scheduled ? loading.then((value) => this.request.scheduler.turn(value)) : loading;
  };

  async #authorize(operation: OperationId, parents: Parents): Promise<ResolverContext> {
    const writes = routes[operation].method !== "get";
    const viewer = await authorize(this.db, this.viewer, accessTable[operation], parents, writes);
    if (viewer === this.viewer) return this;
    this.#narrowed ??= new ResolverContext(this.request, this.db, viewer, this.#scheduled);
    return this.#narrowed;
  }

  /** What the caller may not read is not found, as a refusal would show that it exists. */
  async #findNode(id: string, types: string[]): Promise<object | undefined> {
    const { prefix, ids = [] } = (id.length <= 2048 && parseNodeId(id)) || {};
    const parts = ids.map((part) => typeof part).join();
    for (const [name, type] of this.request.nodeTypes) {
      if (type.prefix !== prefix || type.parts.join() !== parts || (types.length > 0 && !types.includes(name)))
        continue;
      const source = await type.load(this, ...(ids as never[])).catch(refusedAs(undefined));
      if (source && (await enforce(this, graphqlAccess[name] ?? [], name, source).catch(refusedAs(undefined))))
        return { ...source, __typename: name };
    }
    return undefined;
  }

  #createLoader<Key, Value>({ batch, cacheKey, size }: Batching<Key, Value>): DataLoader<Key, Value, unknown> {
    this.#forBatches ??= this.#scheduled ? new ResolverContext(this.request, this.db, this.viewer) : this;
    const context = this.#forBatches;
    const { scheduler } = this.request;
    let running: Promise<Value[]> | undefined;
    async function run(keys: readonly Key[]): Promise<Value[]> {
      const values = await batch(context, [...keys]);
      scheduler.countLoaded(values);
      return values;
    }
    const schedule = (dispatch: () => void): void => {
      if (!this.#scheduled) return void nextTurn().then(dispatch);
      scheduler.batch(async () => {
        dispatch();
        // The loader hands a failure to those who asked.
        await running?.catch(() => {});
      });
    };
    const options = { cacheKeyFn: cacheKey, maxBatchSize: size, batchScheduleFn: schedule };
    return new DataLoader<Key, Value, unknown>((keys) => (running = run(keys)), options);
  }
}
