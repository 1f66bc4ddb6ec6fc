import {
  type ASTNode,
  GraphQLError,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
} from "graphql";
import { directiveOn, refuse } from "./read.ts";

type Nodes = (ASTNode | null | undefined)[];

export const objectTypes = (schema: GraphQLSchema): GraphQLObjectType[] =>
  Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type));

const nodesOf = (type: GraphQLObjectType): Nodes => [type.astNode, ...type.extensionASTNodes];
const hasRule = (nodes: Nodes): boolean => Boolean(directiveOn(nodes, "access") ?? directiveOn(nodes, "inheritAccess"));

/** Says what a field lacks, if the rules of the types that it returns are not enough. */
function findGap(
  schema: GraphQLSchema,
  parent: GraphQLObjectType,
  field: GraphQLField<unknown, unknown>,
): string | undefined {
  if (parent === schema.getMutationType())
    return directiveOn([field.astNode], "access") ? undefined : "is a mutation, so it needs @access";
  const result = getNamedType(field.type);
  if (isLeafType(result) || hasRule([field.astNode])) return undefined;
  // Checking only the result would tell a refused caller whether there is one.
  if (field.args.length > 0 && parent !== schema.getQueryType())
    return "takes arguments, so it needs @access or @inheritAccess of its own";
  const types = isAbstractType(result) ? schema.getPossibleTypes(result) : [result].filter(isObjectType);
  const open = types.find((type) => !hasRule(nodesOf(type)));
  return open && `has no access rule: put @access or @inheritAccess on it, or on the type ${open.name}`;
}

/** The operations that `@access` names, by `Type` and by `Type.field`. Fails if anything is left without a rule. */
export function accessRules(schema: GraphQLSchema, methods: Map<string, string>): Record<string, string[]> {
  const rules: Record<string, string[]> = {};
  const mistakes: GraphQLError[] = [];

  function read(name: string, nodes: Nodes, gap: string | undefined): void {
    const report = (problem: string): void =>
      void mistakes.push(new GraphQLError(`${name} ${problem}.`, { nodes: nodes[0] }));
    if (gap) report(gap);
    const access = directiveOn(nodes, "access");
    if (!access) return;
    const operations = [access.operation].flat().map(String);
    if (operations.length === 0) report("names no operation");
    for (const id of operations) {
      if (!methods.has(id)) report(`names the operation ${id}, which is not in the contract`);
      else if (name.startsWith("Mutation.") && methods.get(id) === "get") report(`writes, but ${id} only reads`);
    }
    rules[name] = operations;
  }

  for (const type of objectTypes(schema)) {
    const isNode = type.getInterfaces().some(({ name }) => name === "Node");
    const isOpen = isNode && !directiveOn(nodesOf(type), "access");
    read(type.name, nodesOf(type), isOpen ? "can be fetched by its id, so it needs @access" : undefined);
    for (const field of Object.values(type.getFields()))
      read(`${type.name}.${field.name}`, [field.astNode], findGap(schema, type, field));
  }
  refuse(mistakes);
  return rules;
}
