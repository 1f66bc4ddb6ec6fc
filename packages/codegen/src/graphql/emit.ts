import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as resolvers from "@graphql-codegen/typescript-resolvers";
import {
  assertAbstractType,
  buildSchema,
  GraphQLSchema,
  isCompositeType,
  parse,
  printSchema,
  specifiedDirectives,
} from "graphql";
import { listOperations } from "../document.ts";
import type { Document } from "../openapi.ts";
import { accessRules, objectTypes } from "./access.ts";
import { joinSchema, readSchemaFiles } from "./read.ts";

const sourceTypes = `
/** What the resolvers of each type are given, usually a row. A module adds its own with \`declare module\`. */
export interface Sources {}

export type ResultOf<Resolve> = NonNullable<Resolve> extends Resolver<infer Result, never, never, never> ? Result : never;

/** A field without a resolver is the source's property of that name, or what that method returns. */
export type Property<Result> = Result | (() => Result | Promise<Result>);

type Plain<Fields> = {
  [Name in keyof Fields as null extends ResultOf<Fields[Name]> ? never : Name]-?: Property<ResultOf<Fields[Name]>>;
} & { [Name in keyof Fields]?: Property<ResultOf<Fields[Name]>> };

export type FieldsOf<Name extends keyof FieldsByType> = Omit<FieldsByType[Name], "__isTypeOf">;

/** A type that declares no source is given an object that has its fields. */
export type Source<Name extends ObjectName> = Name extends keyof Sources ? Sources[Name] : Plain<FieldsOf<Name>>;
`;

const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const union = (names: string[]): string => names.map((name) => JSON.stringify(name)).join(" | ");

async function emitTypes(schema: GraphQLSchema, sdl: string, rules: Record<string, string[]>): Promise<string> {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  const names = objectTypes(schema).flatMap((type) => (roots.includes(type) ? [] : type.name));
  const generated = await codegen({
    filename: "graphql.ts",
    schema: parse(sdl),
    schemaAst: schema,
    documents: [],
    skipDocumentsValidation: true,
    plugins: [{ typescript: {} }, { resolvers: {} }],
    pluginMap: { typescript, resolvers },
    config: {
      mappers: Object.fromEntries(names.map((name) => [name, `Source<"${name}">`])),
      // The value of an interface or a union says what it is.
      resolversNonOptionalTypename: true,
      namingConvention: { typeNames: capitalized, enumValues: "keep" },
      defaultScalarType: "string",
      maybeValue: "T | null | undefined",
      inputMaybeValue: "T | null | undefined",
      enumsAsTypes: true,
      useTypeImports: true,
      makeResolverTypeCallable: true,
      resolverTypeWrapperSignature: "T",
      disableDescriptions: true,
    },
  });
  const mutations = Object.keys(schema.getMutationType()?.getFields() ?? {}).map(
    (name) =>
      `  ${name}: { args: Mutation${capitalized(name)}Args; operation: ${union(rules[`Mutation.${name}`] ?? [])} };\n`,
  );
  // An exported `Label` would hide a module's own row of that name inside its `declare module`.
  const code = generated
    .replace(/^export (?=type (\w+) =)/gm, (keyword, name) => (isCompositeType(schema.getType(name)) ? "" : keyword))
    .replace("from 'graphql'", "from '@forgeline/codegen/graphql'");
  const fields = objectTypes(schema).map(({ name }) => `  ${name}: ${name}Resolvers<never, never>;\n`);
  const nodes = schema.getPossibleTypes(assertAbstractType(schema.getType("Node"))).map(({ name }) => name);
  return `${code}${sourceTypes}
export type ObjectName = ${union(names)};
export type NodeName = ${union(nodes)};

interface FieldsByType {\n${fields.join("")}}

export interface Mutations {\n${mutations.join("")}}
`;
}

/** Checks `spec/graphql/`, and gives the schema that clients see, its access rules and the resolvers' types. */
export async function emitGraphql(contract: Document): Promise<Record<string, string>> {
  const written = joinSchema(readSchemaFiles());
  const rules = accessRules(written, new Map(listOperations(contract).map(({ id, method }) => [id, method])));
  const schema = new GraphQLSchema({ ...written.toConfig(), directives: specifiedDirectives });
  const sdl = printSchema(schema);
  return {
    "graphql.ts": await emitTypes(buildSchema(sdl), sdl, rules),
    "graphql-schema.ts": `import type { OperationId } from "./signatures.ts";

export const typeDefs: string = ${JSON.stringify(sdl)};

/** The operations that \`@access\` names, by \`Type\` and by \`Type.field\`. */
export const graphqlAccess: Record<string, readonly OperationId[]> = ${JSON.stringify(rules, null, 2)};
`,
  };
}
