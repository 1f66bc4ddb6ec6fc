import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ASTNode,
  buildASTSchema,
  concatAST,
  type DefinitionNode,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  parse,
  Source,
  validateSchema,
  valueFromASTUntyped,
} from "graphql";
import { validateSDL } from "graphql/validation/validate.js";
import { ContractError, projectRoot } from "../source.ts";

export function readSchemaFiles(): Source[] {
  return readdirSync(join(projectRoot, "spec/graphql"))
    .filter((name) => name.endsWith(".graphql"))
    .sort()
    .map((name) => `spec/graphql/${name}`)
    .map((file) => new Source(readFileSync(join(projectRoot, file), "utf8"), file));
}

/** Throws the mistakes, if there are any, each with its file and line. */
export function refuse(mistakes: readonly GraphQLError[]): void {
  const lines = mistakes.map(({ nodes, source, locations, message }) => {
    const places = nodes?.flatMap(({ loc }) => (loc ? `${loc.source.name}:${loc.startToken.line}` : []));
    return `${places?.join(", ") ?? `${source?.name}:${locations?.[0]?.line}`}: ${message}`;
  });
  if (lines.length > 0) throw new ContractError([...new Set(lines)].join("\n"));
}

/** The arguments of a directive on any of these nodes, if it is there. */
export function directiveOn(
  nodes: readonly (ASTNode | null | undefined)[],
  name: string,
): Record<string, unknown> | undefined {
  const directive = nodes
    .flatMap((node) => (node && "directives" in node ? (node.directives ?? []) : []))
    .find((each) => each.name.value === name);
  const entries = directive?.arguments?.map((argument) => [argument.name.value, valueFromASTUntyped(argument.value)]);
  return entries && Object.fromEntries(entries);
}

function parseFile(source: Source): DocumentNode {
  try {
    return parse(source);
  } catch (error) {
    if (error instanceof GraphQLError) refuse([error]);
    throw error;
  }
}

/** What `@connection` stands for. It is placed on the directive's line, so that a mistake in it is reported there. */
function expandConnection(type: DefinitionNode, declared: Set<unknown>): DocumentNode[] {
  const given = directiveOn([type], "connection");
  if (!given || type.kind !== Kind.OBJECT_TYPE_DEFINITION || !type.loc) return [];
  const name = type.name.value;
  const { node, edge = name.replace(/Connection$/, "Edge") } = given;
  let text = "\n".repeat(type.loc.startToken.line - 1);
  text += `extend type ${name} { nodes: [${node}] @inheritAccess, edges: [${edge}], pageInfo: PageInfo!, totalCount: Int! }`;
  // An edge may be written by hand, or shared with another connection.
  if (!declared.has(edge)) text += `type ${edge} @inheritAccess { cursor: String!, node: ${node} @inheritAccess }`;
  declared.add(edge);
  return [parseFile(new Source(text, type.loc.source.name))];
}

/** Joins the files into one valid schema. */
export function joinSchema(files: Source[]): GraphQLSchema {
  const written = concatAST(files.map(parseFile));
  const edges = new Set(
    written.definitions.map((type) => type.kind === Kind.OBJECT_TYPE_DEFINITION && type.name.value),
  );
  const document = concatAST([written, ...written.definitions.flatMap((type) => expandConnection(type, edges))]);
  refuse(validateSDL(document));
  const schema = buildASTSchema(document, { assumeValidSDL: true });
  refuse(validateSchema(schema));
  return schema;
}
