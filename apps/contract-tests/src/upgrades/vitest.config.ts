import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["apps/contract-tests/src/upgrades/write-set.ts"] } });
