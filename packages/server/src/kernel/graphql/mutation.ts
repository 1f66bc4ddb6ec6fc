import type { Signatures } from "@forgeline/contract";
import type { FieldsOf, Mutations, ResultOf } from "@forgeline/contract/graphql";
import type { WriteContext } from "../write.ts";
import type { GraphqlContext } from "./context.ts";

type Name = keyof Mutations;
type Input<Field extends Name> = Mutations[Field]["args"] extends { input: infer Fields } ? Fields : never;
type Operation<Field extends Name> = Mutations[Field]["operation"];
type Payload<Field extends Name> = NonNullable<ResultOf<FieldsOf<"Mutation">[Field]>>;

/** What a mutation's steps are given once its access and its body have been checked. */
export interface MutationContext<Field extends Name, Target> extends GraphqlContext {
  input: Input<Field>;
  target: Target;
  /** What `body` gave, as the operation's validator leaves it. */
  body: Signatures[Operation<Field>]["body"];
}

type Caller = NonNullable<GraphqlContext["viewer"]["actor"]>;

/** The steps of a mutation, in their order. They are those of a REST write. */
export interface MutationSteps<Field extends Name, Target, Prepared> {
  /** Loads what it acts on: a node, or an object with a `repo`, `org` or `team`. The rule is checked on that. */
  target(input: Input<Field>, context: GraphqlContext): Promise<Target>;
  /** Chooses among the operations that `@access` names, where the target's parents do not. */
  operation?(target: Target, input: Input<Field>): Operation<Field>;
  /** The REST operation's body, for its validator. */
  body?(input: Input<Field>, target: Target, context: GraphqlContext): object | Promise<object>;
  /** As `queue` of a REST handler, with whose writes it takes turns. */
  queue?(context: MutationContext<Field, Target>): string;
  /** Slow work, before the transaction. The steps above then run again inside it. */
  prepare?(context: MutationContext<Field, Target>): Promise<Prepared>;
  /** Calls the use case. If it throws `Stale`, all steps start again. `clientMutationId` is added to what it returns. */
  run(
    context: MutationContext<Field, Target> & { tx: WriteContext<Caller>; prepared: Prepared },
  ): Promise<Payload<Field>>;
}

export interface Mutation<Field extends Name> {
  name: Field;
  steps: MutationSteps<Field, unknown, unknown>;
}

export const mutation = <Field extends Name, Target extends object, Prepared = undefined>(
  name: Field,
  steps: MutationSteps<Field, Target, Prepared>,
): Mutation<Field> => ({ name, steps });
