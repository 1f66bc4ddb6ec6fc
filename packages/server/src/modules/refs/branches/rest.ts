export * from "./branches.rest.ts";
export * from "./heads.rest.ts";
export * from "./protection.rest.ts";
export * from "./protection-lists.rest.ts";
