// The entry point forgeline/testing.
import { fileURLToPath } from "node:url";
import { startTestServer, type Testing } from "@forgeline/server";

// The bundle sits in dist/, beside the reference.
const docsFolder = fileURLToPath(new URL("docs/", import.meta.url));

export const startForgeline: typeof Testing.startForgeline = (options) => startTestServer(options, docsFolder);
