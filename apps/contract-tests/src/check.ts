// Checks the named operations alone: the contract, the types, their own tests and every generated suite.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listOperations, projectRoot } from "@forgeline/codegen";

function run(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const options = { cwd: projectRoot, env: { ...process.env, ...env }, stdio: "inherit" } as const;
  const { status } = spawnSync(join(projectRoot, "node_modules/.bin", program), args, options);
  if (status !== 0) process.exit(status ?? 1);
}

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const ids = process.argv.slice(2);
if (ids.length === 0) refuse("Name one or more operations, as in: npm run check -- getRepo");

run("tsx", ["packages/codegen/src/commands/generate.ts"]);
const contract = JSON.parse(readFileSync(join(projectRoot, "packages/contract/gen/openapi.json"), "utf8"));
const unknown = ids.find((id) => !listOperations(contract).some((operation) => operation.id === id));
if (unknown) refuse(`The contract has no operation "${unknown}".`);
run("tsc", []);

// The tests beside each handler.
const server = "packages/server/src";
const declares = new RegExp(`export const (${ids.join("|")}):`);
const folders = readdirSync(join(projectRoot, server), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && declares.test(readFileSync(join(entry.parentPath, entry.name), "utf8")))
  .map(({ parentPath }) => parentPath);
const beside = [...new Set(folders)].flatMap((folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(".test.ts") ? join(folder, file) : [])),
);
run(
  "vitest",
  ["run", "--mode=check", ...beside, "apps/mock/src/story.test.ts", "apps/contract-tests/src/dredd.test.ts"],
  {
    CHECKED_OPERATIONS: ids.join(),
  },
);

const suites = ["access", "leak", "public-schema", "changes.sqlite", "sweep/sweep.sqlite", "upgrades/archives"];
const files = suites.map((suite) => `apps/contract-tests/src/${suite}.test.ts`);
run("vitest", [
  "run",
  "--mode=check",
  ...files,
  "--hideSkippedTests",
  "-t",
  `\\b(${ids.join("|")})\\b|each table is restored`,
]);
console.log(`${ids.join(", ")}: all checks passed.`);
