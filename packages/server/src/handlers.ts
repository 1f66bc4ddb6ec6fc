import type { OperationId } from "@forgeline/contract";
import * as meta from "./features/meta/handlers.ts";
import * as organizations from "./features/organizations/handlers.ts";
import * as repositories from "./features/repositories/handlers.ts";
import * as users from "./features/users/handlers.ts";
import type { Handlers } from "./http/handler.ts";

const exported = {
  ...meta,
  ...organizations,
  ...repositories,
  ...users,
};

type WithoutOperation = Record<Exclude<keyof typeof exported, OperationId>, "has no operation in the contract">;

/** An operation without a handler, or a handler without an operation, is a type error here that names it. */
export const handlers: Handlers & WithoutOperation = exported;
