// Writes queries from the schema, so that the suites take in a new field by themselves.
import { graphqlAccess, typeDefs } from "@forgeline/contract/graphql-schema";
import {
  buildSchema,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isLeafType,
  isNonNullType,
  isObjectType,
  isRequiredArgument,
} from "graphql";
import { fieldArguments } from "./arguments.ts";

export type Field = GraphQLField<unknown, unknown>;

export const schema: GraphQLSchema = buildSchema(typeDefs);
export const objectTypes: GraphQLObjectType[] = Object.values(schema.getTypeMap()).filter(isObjectType);
export const nodeTypes: GraphQLObjectType[] = objectTypes.filter((type) =>
  type.getInterfaces().some(({ name }) => name === "Node"),
);
export const isEvent = (name: string): boolean => name.endsWith("Event");

/** The types that share a request, as the many small ones of a timeline do. */
export const typeGroups: Map<string, GraphQLObjectType[]> = new Map([
  ...nodeTypes.filter(({ name }) => !isEvent(name)).map((type): [string, GraphQLObjectType[]] => [type.name, [type]]),
  ["an event", nodeTypes.filter(({ name }) => isEvent(name))],
]);

export const fieldsOf = (type: GraphQLObjectType): Field[] => Object.values(type.getFields());
export const isConnection = (field: Field): boolean => field.args.some(({ name }) => name === "first");

export const possibleTypes = (type: GraphQLNamedType): readonly GraphQLObjectType[] =>
  isAbstractType(type) ? schema.getPossibleTypes(type) : isObjectType(type) ? [type] : [];

/** Each way in which the field is asked for, as in `issue(number: 1)`. */
export function callsOf(type: GraphQLObjectType, field: Field, pageSize: number): string[] {
  const given = fieldArguments[`${type.name}.${field.name}`];
  if (!given && field.args.some(isRequiredArgument))
    throw new Error(`${type.name}.${field.name} needs arguments. Add some to graphql/arguments.ts.`);
  return (given ?? [""]).map((text) => {
    const all = [text, isConnection(field) && `first: ${pageSize}`].filter(Boolean);
    return all.length > 0 ? `${field.name}(${all.join(", ")})` : field.name;
  });
}

/** All that is part of a value. A record with an id of its own is only named, and asked about in its turn. */
function partsOf(type: GraphQLNamedType, within: GraphQLNamedType[] = []): string {
  if (isLeafType(type)) return "";
  const fragments = possibleTypes(type).map((member) => {
    if (nodeTypes.includes(member)) return "... on Node { id }";
    if (within.includes(member)) return "";
    // Under an interface or a union, fields of one name may differ in type.
    const prefix = isAbstractType(type) ? `${member.name}_` : "";
    return `... on ${member.name} { ${selectionsOf(member, { pageSize: 3, within: [...within, member], prefix }).join(" ")} }`;
  });
  return `{ __typename ${[...new Set(fragments)].join(" ")} }`;
}

interface Asking {
  pageSize: number;
  /** The types that lead here, which are not entered again. */
  within?: GraphQLNamedType[];
  /** Makes an alias of each field's name. */
  prefix?: string;
  isAsked?(field: Field): boolean;
}

/** One selection for each call of each field. */
export function selectionsOf(type: GraphQLObjectType, asking: Asking): string[] {
  const { pageSize, within = [], prefix = "", isAsked = () => true } = asking;
  return fieldsOf(type)
    .filter(isAsked)
    .flatMap((field) =>
      callsOf(type, field, pageSize).map((call, index) => {
        const alias = prefix || index > 0 ? `${prefix}${field.name}${index || ""}: ` : "";
        return `${alias}${call} ${partsOf(getNamedType(field.type), within)}`;
      }),
    );
}

/** A field that cannot be null takes its parent with it when it is refused, and would hide the others' answers. */
function answersAbout(type: GraphQLObjectType): string[] {
  const standsAlone = (field: Field): boolean =>
    isNonNullType(field.type) &&
    (!isLeafType(getNamedType(field.type)) || `${type.name}.${field.name}` in graphqlAccess);
  const together = selectionsOf(type, { pageSize: 30, isAsked: (field) => !standsAlone(field) });
  return [together.join(" "), ...selectionsOf(type, { pageSize: 30, isAsked: standsAlone })];
}

/** Asks for everything about some records. Each type's ids go in a variable of its name. */
export function queryFor(types: GraphQLObjectType[]): string {
  const answers = types.flatMap((type) =>
    answersAbout(type).map(
      (fields, index) => `${type.name}${index}: nodes(ids: $${type.name}) { ... on ${type.name} { ${fields} } }`,
    ),
  );
  return `query (${types.map(({ name }) => `$${name}: [ID!]!`)}) { ${answers.join("\n")} }`;
}

/** One query for each field of the root. */
export const rootQueries = (): string[] =>
  selectionsOf(schema.getQueryType() as GraphQLObjectType, { pageSize: 30 }).map((selection) => `{ ${selection} }`);
