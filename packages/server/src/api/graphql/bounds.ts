import {
  type DocumentNode,
  type FieldNode,
  GraphQLError,
  Kind,
  Lexer,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  Source,
  TokenKind,
  valueFromASTUntyped,
} from "graphql";
import { maxPageSize } from "../../kernel/graphql/index.ts";

/** apps/docs/guides/graphql.md says what each one counts. */
export const limits = {
  "characters in its text": 1_000_000,
  tokens: 50_000,
  "nested brackets": 50,
  "levels of depth": 25,
  aliases: 2000,
  selections: 25_000,
  "fragment spreads": 2000,
  "repeats of one field": 50,
  nodes: 500_000,
  mutations: 100,
  // These are counted while the answer is made.
  values: 500_000,
  characters: 50_000_000,
  "characters to read": 200_000_000,
  errors: 250,
};

type Measure = keyof typeof limits;

export const tooMany = (measure: Measure): GraphQLError =>
  new GraphQLError(`The query has too many ${measure}: the limit is ${limits[measure]}.`);

function assertAtMost(measure: Measure, count: number): void {
  if (count > limits[measure]) throw tooMany(measure);
}

const opening = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L]);
const closing = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R]);

/** Checks the size first, as the parser recurses for each bracket, and validation for each fragment. */
export function parseWithinBounds(query: string): DocumentNode {
  assertAtMost("characters in its text", query.length);
  const source = new Source(query);
  const lexer = new Lexer(source);
  let [open, spreads] = [0, 0];
  for (let tokens = 1; lexer.advance().kind !== TokenKind.EOF; tokens++) {
    const { kind, value } = lexer.token;
    open += Number(opening.has(kind)) - Number(closing.has(kind));
    if (lexer.lastToken.kind === TokenKind.SPREAD && kind === TokenKind.NAME && value !== "on") spreads++;
    assertAtMost("tokens", tokens);
    assertAtMost("nested brackets", open);
    assertAtMost("fragment spreads", spreads);
  }
  const document = parse(source);
  // Each error would scan the text for its line, which the tokens know already.
  source.body = "";
  return document;
}

interface Position {
  /** Stands for the keys that lead here in the answer. */
  place: Place;
  depth: number;
  /** How many times this position can occur in the answer. */
  copies: number;
  /** The page size, if this is a connection. */
  size: number;
}

interface Place {
  children: Map<string, Place>;
  repeats: number;
  /** The nodes of the connection here. Fragments may ask for it several times, and it counts once. */
  nodes: number;
}

const emptyPlace = (): Place => ({ children: new Map(), repeats: 0, nodes: 0 });

function askedSize(field: FieldNode, variables: Record<string, unknown>): number | undefined {
  const sizes = field.arguments
    ?.filter(({ name }) => name.value === "first" || name.value === "last")
    .map(({ value }) => valueFromASTUntyped(value, variables));
  const size = sizes?.find((each) => typeof each === "number");
  return size === undefined ? undefined : Math.max(0, Math.min(size, maxPageSize));
}

function nodeLimitError(count: number): GraphQLError {
  const [asked, limit] = [count, limits.nodes].map((number) => number.toLocaleString("en-US"));
  const message = `This query requests up to ${asked} possible nodes which exceeds the maximum limit of ${limit}.`;
  return new GraphQLError(message, { extensions: { type: "MAX_NODE_LIMIT_EXCEEDED" } });
}

/** Measures an operation with its fragments expanded, and throws at the first limit exceeded. Validate for cycles first. */
export function assertWithinBounds(
  { definitions }: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): { mutations: string[]; nodeCount: number } {
  const fragments = new Map(
    definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION).map((node) => [node.name.value, node]),
  );
  const totals = { aliases: 0, selections: 0, "fragment spreads": 0 };
  const mutations: string[] = [];
  let nodeCount = 0;

  const count = (measure: keyof typeof totals): void => assertAtMost(measure, ++totals[measure]);

  function countNodes({ place, copies, size }: Position): void {
    nodeCount += Math.max(0, copies * size - place.nodes);
    place.nodes = Math.max(place.nodes, copies * size);
  }

  function measureField(field: FieldNode, from: Position): void {
    const name = field.name.value;
    const key = field.alias?.value ?? name;
    const place = from.place.children.get(key) ?? emptyPlace();
    from.place.children.set(key, place);
    const listsPage = from.depth > 0 && (name === "nodes" || name === "edges");
    const size = askedSize(field, variables);
    const copies = from.copies * (listsPage ? from.size : 1);
    const position = { place, depth: from.depth + 1, copies, size: size ?? maxPageSize };
    assertAtMost("repeats of one field", ++place.repeats);
    assertAtMost("levels of depth", position.depth);
    if (field.alias) count("aliases");
    if (listsPage) countNodes(from);
    if (size !== undefined) countNodes(position);
    if (operation.operation === "mutation" && from.depth === 0 && place.repeats === 1 && !name.startsWith("__"))
      assertAtMost("mutations", mutations.push(name));
    measure(field.selectionSet, position);
  }

  function measure(set: SelectionSetNode | undefined, position: Position): void {
    for (const selection of set?.selections ?? []) {
      count("selections");
      if (selection.kind === Kind.FIELD) measureField(selection, position);
      else if (selection.kind === Kind.INLINE_FRAGMENT) measure(selection.selectionSet, position);
      else {
        count("fragment spreads");
        measure(fragments.get(selection.name.value)?.selectionSet, position);
      }
    }
  }

  measure(operation.selectionSet, { place: emptyPlace(), depth: 0, copies: 1, size: 1 });
  if (nodeCount > limits.nodes) throw nodeLimitError(nodeCount);
  return { mutations, nodeCount };
}
