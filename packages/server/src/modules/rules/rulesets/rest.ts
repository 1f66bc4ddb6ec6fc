export * from "./history.rest.ts";
export * from "./org.rest.ts";
export * from "./repo.rest.ts";
export * from "./suites.rest.ts";
