import type { FieldsOf, NodeName, ObjectName, Property, ResultOf, Sources } from "@forgeline/contract/graphql";
import type { GraphqlPart } from "../kernel/graphql/resolvers.ts";
import type { Module } from "../kernel/module.ts";
import { modules } from "./modules.ts";

type LoadersOf<Each> = Each extends { graphql: (infer Load)[] } ? Load : never;
type Part = Awaited<ReturnType<LoadersOf<(typeof modules)[number]>>>;
type Resolved<Each, Type> = Each extends { resolvers: infer All }
  ? Type extends keyof All
    ? keyof All[Type]
    : never
  : never;
type Registered<Each> = Each extends { nodes: infer All } ? keyof All : never;

type Properties<Row, Fields> = {
  [Name in keyof Row & keyof Fields]-?: Row[Name] extends Property<ResultOf<Fields[Name]>> ? Name : never;
}[keyof Row & keyof Fields];

type Unresolved<Type extends ObjectName | "Query" | "Mutation"> = Type extends unknown
  ? `${Type}.${Exclude<
      keyof FieldsOf<Type> & string,
      Resolved<Part, Type> | (Type extends keyof Sources ? Properties<Sources[Type], FieldsOf<Type>> : never)
    >}`
  : never;

type Mismatch =
  | `${Unresolved<keyof Sources | "Query" | "Mutation">} has no resolver, and no property of its source fits`
  | `${Exclude<NodeName, Registered<Part>>} is a Node, but no module lists it in its nodes`;

/** Turns a mismatch into one short type error that names it. */
type Complete<_Mismatch extends never> = GraphqlPart[];

export const loadGraphqlParts = (): Promise<Complete<Mismatch>> =>
  Promise.all(modules.flatMap(({ graphql = [] }: Module) => graphql.map((load) => load())));
