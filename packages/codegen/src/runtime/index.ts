export { lazyTable } from "./lazy-table.ts";
export * from "./model.ts";
export * from "./shape.ts";
export * from "./time.ts";
