export * from "./organization-handlers.ts";
