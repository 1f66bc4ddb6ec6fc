import type { Module } from "../../kernel/module.ts";

/** Its operations and jobs are in `security`. */
export const secretScanningModule = { rest: {} } satisfies Module;
