import { isRecord } from "@forgeline/contract";
import {
  type DocumentNode,
  execute,
  GraphQLError,
  getOperationAST,
  getVariableValues,
  MaxIntrospectionDepthRule,
  OverlappingFieldsCanBeMergedRule,
  separateOperations,
  specifiedRules,
  type ValidationRule,
  validate,
} from "graphql";
import type { Call } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { callerKey } from "../http/write-as-caller.ts";
import { assertWithinBounds, limits, parseWithinBounds } from "./bounds.ts";
import { type GraphqlRequest, ResolverContext } from "./context.ts";
import { errorTypeOf, type PresentedError, presentError } from "./errors.ts";
import { FieldsCanBeMergedRule } from "./field-merging.ts";
import { unlisted } from "./fields.ts";
import { Scheduler } from "./scheduler.ts";
import type { Executable } from "./schema.ts";

interface Result {
  data?: unknown;
  errors?: PresentedError[];
}

export interface Operation {
  /** The names of its mutations' fields. None for a query, and for a request that is not valid. */
  mutations: string[];
  run(call: Call, viewer: Viewer, metered: GraphqlRequest["metered"]): Promise<Result>;
}

/** These take more than linear time, so they run only once the document is known to be within the bounds. */
const costlyRules: ValidationRule[] = [FieldsCanBeMergedRule, MaxIntrospectionDepthRule];
const cheapRules = specifiedRules.filter(
  (rule) => rule !== OverlappingFieldsCanBeMergedRule && !costlyRules.includes(rule),
);

const refused = (errors: readonly GraphQLError[]): Operation => ({
  mutations: [],
  run: async () => ({ errors: errors.map(presentError) }),
});

function presentErrors(errors: readonly GraphQLError[] | undefined): Result["errors"] {
  const failure = errors?.find(
    ({ originalError: cause }) => cause && !(cause instanceof GraphQLError) && !errorTypeOf(cause),
  );
  if (failure) throw failure.originalError;
  return errors
    ?.filter((error) => error !== unlisted)
    .slice(0, limits.errors)
    .map(presentError);
}

function readRequest(body: unknown): { query: string; variables: Record<string, unknown>; name: string | undefined } {
  const { query, variables = null, operationName = null } = isRecord(body) ? body : {};
  if (typeof query !== "string") throw new GraphQLError('"query" must be supplied, as a string.');
  if (variables !== null && !isRecord(variables)) throw new GraphQLError('"variables" must be an object.');
  if (operationName !== null && typeof operationName !== "string")
    throw new GraphQLError('"operationName" must be a string.');
  return { query, variables: variables ?? {}, name: operationName || undefined };
}

async function check({ schema, nodeTypes }: Executable, body: unknown): Promise<Operation> {
  const { query, variables, name } = readRequest(body);
  await yieldIfDue();
  const whole = parseWithinBounds(query);
  const options = { maxErrors: limits.errors };
  await yieldIfDue();
  const mistakes = validate(schema, whole, cheapRules, options);
  if (mistakes.length > 0) return refused(mistakes);

  const operation = getOperationAST(whole, name);
  if (!operation) throw new GraphQLError('"operationName" must name one of the operations in "query".');
  // Each of these errors quotes the value, which may be megabytes long.
  const values = getVariableValues(schema, operation.variableDefinitions ?? [], variables, { maxErrors: 5 });
  if (values.errors) return refused(values.errors);

  const document = separateOperations(whole)[operation.name?.value ?? ""] as DocumentNode;
  const { mutations, nodeCount } = assertWithinBounds(document, operation, values.coerced);
  await yieldIfDue();
  const conflicts = validate(schema, document, costlyRules, options);
  // The library gives up after a fixed number of comparisons, and does not say why.
  if (conflicts[0]?.message === "Validation aborted.")
    throw new GraphQLError("The query asks for the same fields too many times. Name each field once.");
  if (conflicts.length > 0) return refused(conflicts);
  return {
    mutations,
    async run(call, viewer, metered) {
      const scheduler = new Scheduler(callerKey(call, viewer), call.request.signal);
      const request = { call, scheduler, nodeTypes, nodeCount, metered, errorCount: 0 };
      const contextValue = new ResolverContext(request, call.services.store.read, viewer, true);
      try {
        const result = await scheduler.run(() =>
          execute({ schema, document, variableValues: variables, contextValue }),
        );
        return { data: result.data, errors: presentErrors(result.errors) };
      } catch (error) {
        if (error instanceof GraphQLError) return { data: null, errors: [presentError(error)] };
        throw error;
      }
    },
  };
}

/** Parses and validates a request's body. Running one that is not valid gives its errors. */
export function prepare(executable: Executable, body: unknown): Promise<Operation> {
  return check(executable, body).catch((error) => {
    if (error instanceof GraphQLError) return refused([error]);
    throw error;
  });
}
