import { graphqlAccess } from "@forgeline/contract/graphql-schema";
import {
  defaultFieldResolver,
  GraphQLError,
  type GraphQLField,
  type GraphQLResolveInfo,
  getNamedType,
  getNullableType,
  isAbstractType,
  isLeafType,
  isListType,
} from "graphql";
import { Refusal } from "../../kernel/errors.ts";
import { maxPageSize } from "../../kernel/graphql/index.ts";
import { assertStorable } from "../rest/validate.ts";
import { enforce } from "./access.ts";
import { limits } from "./bounds.ts";
import { ResolverContext } from "./context.ts";
import { errorTypeOf } from "./errors.ts";

// biome-ignore lint/suspicious/noExplicitAny: the fields of all types are treated alike here
type Field = GraphQLField<any, any>;
type Arguments = Record<string, unknown>;

const maxArgumentLength = 4096;

/** A query's arguments are names, paths and cursors. They reach SQL and error messages, so their size is limited. */
function checkArgument(name: string, value: unknown): void {
  if (typeof value === "string" && value.length > maxArgumentLength)
    throw new Refusal(422, `"${name}" takes at most ${maxArgumentLength} characters.`);
  if (Array.isArray(value) && value.length > maxPageSize)
    throw new Refusal(422, `"${name}" takes at most ${maxPageSize} items.`);
  if (typeof value === "object" && value !== null) for (const item of Object.values(value)) checkArgument(name, item);
}

function readArguments(field: Field, args: Arguments): void {
  for (const { name, defaultValue } of field.args) {
    // The resolvers' types promise that an argument with a default is never null.
    if (defaultValue !== undefined) args[name] ??= defaultValue;
    checkArgument(name, args[name]);
  }
  assertStorable(args);
}

/** Stands for each error beyond those that are listed. It has a path, so the executor spends nothing on it. */
export const unlisted = new GraphQLError("One error of many.", { path: [] });

function fail({ request }: ResolverContext, error: unknown): never {
  if (!errorTypeOf(error) && error !== unlisted) request.scheduler.abort(error);
  throw ++request.errorCount > limits.errors ? unlisted : error;
}

/** Makes a field enforce its rule and that of its type, count what it adds to the answer, and wait for its turn. */
export function guardField(parent: string, field: Field): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  const result = getNamedType(field.type);
  const [isLeaf, isList, isAbstract] = [
    isLeafType(result),
    isListType(getNullableType(field.type)),
    isAbstractType(result),
  ];
  // A mutation's rule is enforced inside its write, and its input is checked there.
  const rule = parent === "Mutation" ? undefined : graphqlAccess[`${parent}.${field.name}`];
  const takesArguments = parent !== "Mutation" && field.args.length > 0;

  function start(source: object, args: Arguments, context: ResolverContext, info: GraphQLResolveInfo): unknown {
    const run = (admitted: ResolverContext): unknown => {
      if (takesArguments) readArguments(field, args);
      return resolve(source, args, admitted, info);
    };
    const admitted = rule && enforce(context, rule, parent, source ?? {});
    if (!takesArguments) return admitted ? admitted.then(run) : run(context);
    // Such a field may run a query of its own, and aliases can start thousands at once.
    return Promise.resolve(admitted ?? context)
      .then((ready) => context.request.scheduler.turn(ready))
      .then(run);
  }

  function complete(value: unknown, context: ResolverContext): unknown {
    const { scheduler } = context.request;
    if (isLeaf || value === null || value === undefined) {
      if (typeof value === "string") scheduler.count("characters", value.length);
      return value;
    }
    scheduler.countLoaded(value, 1);
    const type = isAbstract ? String(Reflect.get(value, "__typename")) : result.name;
    const ofType = graphqlAccess[type];
    return ofType ? enforce(context, ofType, type, value).then(() => scheduler.turn(value)) : scheduler.turn(value);
  }

  function completeList(items: unknown, context: ResolverContext): unknown {
    if (!Array.isArray(items)) return items;
    return items.map((item) => {
      context.request.scheduler.count("values");
      if (isLeaf) return complete(item, context);
      return Promise.resolve(item)
        .then((value) => complete(value, context))
        .catch((error) => fail(context, error));
    });
  }

  const finish = isList ? completeList : complete;
  field.resolve = (source, args, context, info) => {
    // The fields of introspection are shared with every other schema in the process.
    if (!(context instanceof ResolverContext)) return resolve(source, args, context, info);
    const { scheduler } = context.request;
    scheduler.count("values");
    scheduler.count("characters", String(info.path.key).length);
    if (scheduler.stopped) return new Promise(() => {});
    try {
      const value = start(source, args, context, info);
      const done = value instanceof Promise ? value.then((ready) => finish(ready, context)) : finish(value, context);
      return done instanceof Promise ? done.catch((error) => fail(context, error)) : done;
    } catch (error) {
      return fail(context, error);
    }
  };
}
