import type { OperationId } from "@forgeline/contract";
import type { ObjectName, Source } from "@forgeline/contract/graphql";
import { NotFound } from "../errors.ts";
import type { CommonContext, Parents } from "../http/handler.ts";

/** The value of an interface or a union: a source that says which type it is. */
export type Typed<Name extends ObjectName> = Name extends unknown ? Source<Name> & { __typename: Name } : never;

export const typed = <Name extends ObjectName>(name: Name, source: Source<Name>): Typed<Name> =>
  ({ ...source, __typename: name }) as Typed<Name>;

/** Gives one value for each key, in their order. */
export type Batch<Key, Value> = (context: GraphqlContext, keys: Key[]) => Promise<Value[]>;

export interface Batching<Key, Value> {
  batch: Batch<Key, Value>;
  /** Needed where keys are objects. */
  cacheKey?: (key: Key) => string | number;
  /** Keys of different groups never share a batch. */
  groupOf?: (key: Key) => string;
  /** The most keys in one batch. */
  size: number;
}

/** What every resolver is given. What it remembers lasts for one request, and is forgotten after each write. */
export interface GraphqlContext extends CommonContext {
  /** Enforces a REST operation's rule, for what `@access` cannot say. */
  allow(operation: OperationId, parents?: Parents): Promise<void>;
  /** The same as a question, for fields such as `viewerCanUpdate`. */
  may(operation: OperationId, parents?: Parents): Promise<boolean>;
  /** The record with this id. It is not found unless it has one of these types and the caller may read it. */
  node<Name extends ObjectName>(id: string, ...types: Name[]): Promise<Typed<Name>>;
  /** Behind the functions in `loaders.ts`. */
  load<Key, Value>(batching: Batching<Key, Value>, key: Key): Promise<Value>;
}

/** Returns the row, or throws one error for both absent and hidden rows. Clients recognize it by its first words. */
export function resolved<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new NotFound(`Could not resolve to ${what}.`);
  return row;
}

export const nodeWith = (id: string): string => `a node with the global id of '${id}'`;
