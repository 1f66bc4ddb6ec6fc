export * from "./budget-handlers.ts";
export * from "./usage-handlers.ts";
