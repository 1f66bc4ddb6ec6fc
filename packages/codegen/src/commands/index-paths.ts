import { writePathIndex } from "../path-index.ts";
import { run } from "./run.ts";

await run(writePathIndex);
