import { listOperations } from "../document.ts";
import { generate } from "../generate.ts";
import { run } from "./run.ts";

await run(async () => {
  console.log(`Generated ${listOperations(await generate()).length} operations.`);
});
