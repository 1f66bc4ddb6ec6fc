export * from "./immutable-release-handlers.ts";
export * from "./installation-handlers.ts";
export * from "./interaction-limit-handlers.ts";
export * from "./organization-handlers.ts";
export * from "./secret-pattern-handlers.ts";
