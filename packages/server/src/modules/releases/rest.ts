export * from "./assets/assets.rest.ts";
export * from "./immutability.rest.ts";
export * from "./notes/notes.rest.ts";
export * from "./reactions.rest.ts";
export * from "./releases.rest.ts";
