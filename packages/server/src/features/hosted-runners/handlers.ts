export * from "./catalogue-handlers.ts";
export * from "./image-handlers.ts";
export * from "./runner-handlers.ts";
