import type { GraphQLError, GraphQLFormattedError } from "graphql";
import { Invalid, Refusal, SecondaryLimitExceeded } from "../../kernel/errors.ts";

export type PresentedError = GraphQLFormattedError & { type?: string };

/** A message may quote megabytes of input, and give its reason after that. */
const shortened = (text: string): string => (text.length > 2000 ? `${text.slice(0, 1000)}…${text.slice(-1000)}` : text);

/** Undefined for anything but the refusal of one field. That fails the whole request, as it would in REST. */
export function errorTypeOf(cause: unknown): string | undefined {
  if (!(cause instanceof Refusal) || cause.status === 401 || cause.status >= 500) return undefined;
  if (cause instanceof SecondaryLimitExceeded) return "RATE_LIMITED";
  return cause.status === 403 ? "FORBIDDEN" : cause.status === 404 ? "NOT_FOUND" : "UNPROCESSABLE";
}

export function presentError(error: GraphQLError): PresentedError {
  const { originalError: cause, nodes, path, extensions } = error;
  const faults = cause instanceof Invalid ? cause.faults.map((fault) => fault.message).join(" ") : "";
  // See `parseWithinBounds` for why these are taken from the tokens.
  const places = nodes?.flatMap(({ loc }) => (loc ? { line: loc.startToken.line, column: loc.startToken.column } : []));
  return {
    type: errorTypeOf(cause) ?? (extensions.type as string | undefined),
    path,
    locations: places ?? error.locations,
    message: shortened(faults || error.message),
  };
}
