export * from "./model.ts";
export * from "./shape.ts";
