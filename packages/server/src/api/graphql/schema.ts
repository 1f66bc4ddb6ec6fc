import { typeDefs } from "@forgeline/contract/graphql-schema";
import {
  assertObjectType,
  buildSchema,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  introspectionTypes,
  isIntrospectionType,
  isObjectType,
  isScalarType,
  isSpecifiedScalarType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import type { GraphqlPart } from "../../kernel/graphql/resolvers.ts";
import type { GraphqlRequest } from "./context.ts";
import { guardField } from "./fields.ts";
import { type AnyMutation, mutationResolver } from "./mutations.ts";
import { checkInputOf } from "./scalars.ts";

export interface Executable extends Pick<GraphqlRequest, "nodeTypes"> {
  schema: GraphQLSchema;
}

// Introspection can be made to give answers of any size, so it is counted and paced like everything else.
for (const field of [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef]) guardField("", field);
for (const type of introspectionTypes.filter(isObjectType))
  for (const field of Object.values(type.getFields())) guardField(type.name, field);

function attach(schema: GraphQLSchema, typeName: string, name: string, resolver: unknown): void {
  const field = assertObjectType(schema.getType(typeName)).getFields()[name];
  if (!field || field.resolve) throw new Error(`${typeName}.${name} is not in the schema, or has two resolvers.`);
  const resolve = typeName === "Mutation" ? mutationResolver(resolver as AnyMutation) : resolver;
  field.resolve = resolve as GraphQLFieldResolver<unknown, unknown>;
}

/** Joins the generated schema and the modules' resolvers. */
export function assemble(parts: GraphqlPart[]): Executable {
  const schema = buildSchema(typeDefs, { assumeValid: true, noLocation: true });
  for (const [typeName, fields] of parts.flatMap(({ resolvers }) => Object.entries(resolvers)))
    for (const [name, resolver] of Object.entries(fields)) attach(schema, typeName, name, resolver);
  for (const type of Object.values(schema.getTypeMap())) {
    if (isScalarType(type) && !isSpecifiedScalarType(type)) checkInputOf(type);
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) guardField(type.name, field);
  }
  return { schema, nodeTypes: parts.flatMap(({ nodes = {} }) => Object.entries(nodes)) };
}
