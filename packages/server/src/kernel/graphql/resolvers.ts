import type { Resolvers as Generated, Mutations, ObjectName, Source } from "@forgeline/contract/graphql";
import type { GraphqlContext } from "./context.ts";
import type { Mutation } from "./mutation.ts";

/** What a module's GraphQL file exports as `resolvers`. Write `satisfies Resolvers`, so that a missing one is noticed. */
export type Resolvers = Pick<Generated<GraphqlContext>, ObjectName | "Query"> & {
  Mutation?: { [Field in keyof Mutations]?: Mutation<Field> };
};

/** How the id of a type leads to its source. The executor then checks the type's rule. */
export interface NodeType<Found> {
  prefix: string;
  /** What `nodeId` was given after the prefix. */
  parts: readonly ("number" | "string")[];
  load(context: GraphqlContext, ...ids: never[]): Promise<Found | undefined>;
}

/** What a module's GraphQL file exports as `nodes`. */
export type Nodes = { [Name in ObjectName]?: NodeType<Source<Name>> };

type Values<Parts> = { -readonly [At in keyof Parts]: Parts[At] extends "number" ? number : string };

export const nodeType = <const Parts extends readonly ("number" | "string")[], Found>(
  prefix: string,
  parts: Parts,
  load: (context: GraphqlContext, ...ids: Values<Parts>) => Promise<Found | undefined>,
): NodeType<Found> => ({ prefix, parts, load: load as unknown as NodeType<Found>["load"] });

export interface GraphqlPart {
  resolvers: object;
  nodes?: object;
}

/** `url` and `resourcePath`, for a type that is `UniformResourceLocatable`. */
export const locatedAt = <Row>(pathOf: (source: Row, context: GraphqlContext) => string | Promise<string>) => ({
  resourcePath: (source: Row, _: unknown, context: GraphqlContext) => pathOf(source, context),
  url: async (source: Row, _: unknown, context: GraphqlContext) => context.view.web + (await pathOf(source, context)),
});

/** A REST value as an enum's: `not_planned` gives `NOT_PLANNED`. */
export const upper = <Text extends string>(text: Text): Uppercase<Text> => text.toUpperCase() as Uppercase<Text>;
export const lower = <Text extends string>(text: Text): Lowercase<Text> => text.toLowerCase() as Lowercase<Text>;
