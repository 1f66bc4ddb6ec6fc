import { routes } from "@forgeline/contract";
import type { Mutations } from "@forgeline/contract/graphql";
import { graphqlAccess } from "@forgeline/contract/graphql-schema";
import type { Mutation } from "../../kernel/graphql/mutation.ts";
import { writeAsCaller } from "../http/write-as-caller.ts";
import { retryIfStale, writeQueues } from "../rest/execute.ts";
import { assertStorable, validateBody } from "../rest/validate.ts";
import { enforce, operationFor } from "./access.ts";
import { ResolverContext } from "./context.ts";

export type AnyMutation = Mutation<keyof Mutations>;

/** Loads the target, checks access and validates, in the order of REST. The steps' types are checked where they are written. */
async function admit(context: ResolverContext, { name, steps }: AnyMutation, input: never): Promise<ResolverContext> {
  const target = (await steps.target(input, context)) as { __typename?: string };
  const declared = graphqlAccess[`Mutation.${name}`] ?? [];
  const operation = steps.operation?.(target, input) ?? operationFor(declared, target.__typename, target);
  await enforce(context, [operation], target.__typename, target);
  const sent = await steps.body?.(input, target, context);
  const body = sent && validateBody(routes[operation], Buffer.from(JSON.stringify(sent)));
  return Object.assign(context, { input, target, body });
}

/** Gives a mutation what the pipeline gives a REST write. */
export function mutationResolver(mutation: AnyMutation) {
  const { name, steps } = mutation;
  return async (
    _: unknown,
    args: { input: { clientMutationId?: string } },
    outer: ResolverContext,
  ): Promise<object> => {
    const { request, viewer: caller } = outer;
    const input = args.input as never;
    assertStorable(input);
    const admitOutside = async (): Promise<never> =>
      (await admit(new ResolverContext(request, outer.db, caller), mutation, input)) as never;

    async function attempt(): Promise<object> {
      const prepared = await steps.prepare?.(await admitOutside());
      return writeAsCaller(request.call, caller, async (tx, viewer) => {
        const context = await admit(new ResolverContext(request, tx.db, viewer), mutation, input);
        return steps.run(Object.assign(context, { tx, prepared, now: tx.now }) as never);
      });
    }

    const payload = await request.metered(name, async () => {
      const run = (): Promise<object> => retryIfStale(attempt);
      return steps.queue ? writeQueues.run(steps.queue(await admitOutside()), run) : run();
    });
    outer.forget();
    return { ...payload, clientMutationId: args.input.clientMutationId };
  };
}
