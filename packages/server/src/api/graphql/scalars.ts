import { respellTime } from "@forgeline/contract";
import { GraphQLError, type GraphQLScalarType, valueFromASTUntyped } from "graphql";
import { z } from "zod";
import { timestamp } from "../../platform/clock.ts";

const time = z.iso.datetime({ offset: true });

function readTime(text: string): string | undefined {
  const spelled = respellTime(text);
  return time.safeParse(spelled).success ? spelled : undefined;
}

/** Each gives the value that resolvers get, or undefined if the text is not of its kind. */
const readers: Record<string, (text: string) => string | undefined> = {
  DateTime(text) {
    const spelled = readTime(text);
    return spelled && timestamp(Date.parse(spelled));
  },
  GitTimestamp: readTime,
  GitObjectID: (text) => (/^[0-9a-f]{40}$/i.test(text) ? text.toLowerCase() : undefined),
};

/** Every scalar of ours is a string. Without this it would let any JSON through. */
export function checkInputOf(scalar: GraphQLScalarType): void {
  const read = readers[scalar.name] ?? ((text) => text);
  scalar.parseValue = (value) => {
    const text = typeof value === "string" ? read(value) : undefined;
    if (text === undefined) throw new GraphQLError(`That is not a valid ${scalar.name}.`);
    return text;
  };
  scalar.parseLiteral = (node) => scalar.parseValue(valueFromASTUntyped(node));
}
