import { breakingChanges } from "../diff/breaking-changes.ts";
import { ContractError } from "../source.ts";
import { run } from "./run.ts";

const [ref = "HEAD"] = process.argv.slice(2);

await run(async () => {
  const changes = await breakingChanges(ref);
  if (changes.length === 0) return console.log(`No breaking changes against ${ref}.`);
  throw new ContractError(`Breaking changes against ${ref}:\n${changes.map((change) => `- ${change}`).join("\n")}`);
});
