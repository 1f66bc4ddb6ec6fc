import type { Module } from "../../kernel/module.ts";

/** The operations are in the modules of their subjects. */
export const reactionsModule = { rest: {}, graphql: [() => import("./graphql.ts")] } satisfies Module;
