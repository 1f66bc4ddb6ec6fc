// The entry point forgeline/testing.
import { fileURLToPath } from "node:url";
import type { Testing } from "@forgeline/server";

// The bundle sits in dist/, beside the reference.
const docsFolder = fileURLToPath(new URL("docs/", import.meta.url));

// Loaded here, or its code would be in the chunk that every `forgeline serve` loads.
export const startForgeline: typeof Testing.startForgeline = async (options) =>
  (await import("./test-server.ts")).startTestServer(options, {
    docsFolder,
    launchRunner: async (runner) => (await import("@forgeline/runner")).startRunner(runner),
  });
