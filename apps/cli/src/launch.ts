#!/usr/bin/env node
import { ChunkLoader } from "./chunk-loader.ts";

const { run } = new ChunkLoader(import.meta.dirname).require("./program.cjs") as typeof import("./program.ts");
await run(process.argv.slice(2));
