import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.clients.test.ts"],
    setupFiles: ["src/setup.ts"],
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
