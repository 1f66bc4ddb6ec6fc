import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { completeContract } from "./complete.ts";
import { emitAccessTable } from "./emit/access-table.ts";
import { emitRoutes } from "./emit/routes.ts";
import { emitSignatures } from "./emit/signatures.ts";
import { toGithubContract } from "./github-dialect.ts";
import type { Document } from "./openapi.ts";
import { checkPathIndex } from "./path-index.ts";
import { bundleContract, lintContract } from "./redocly.ts";
import { projectRoot } from "./source.ts";

const index = `export * from "@forgeline/codegen/runtime";
export * from "./access.ts";
export * from "./routes.ts";
export type * from "./signatures.ts";
`;

// The build copies the documents and the tables beside the bundle, so their URLs hold there too.
const documents = `import type { Dialect } from "@forgeline/codegen/runtime";

export function contractFile(dialect: Dialect): URL {
  const name = dialect === "github" ? "openapi.github.json" : "openapi.json";
  return new URL(name, import.meta.url);
}
`;

function emitFiles(contract: Document, types: string, graphql: Record<string, string>): Record<string, string> {
  const files = {
    ...emitAccessTable(contract),
    ...emitRoutes(contract),
    ...graphql,
    "signatures.ts": emitSignatures(contract),
    "types.ts": types,
    "documents.ts": documents,
    "index.ts": index,
    "openapi.json": `${JSON.stringify(contract, null, 2)}\n`,
    "openapi.github.json": `${JSON.stringify(toGithubContract(contract), null, 2)}\n`,
  };
  const notice = "// Generated from spec/ by `npm run generate`. Edit the contract, not this file.\n";
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, name.endsWith(".ts") ? notice + text : text]),
  );
}

/** Lints and bundles `spec/`, and writes `packages/contract/gen`. A mistake leaves the last good output in place. */
export async function generate(): Promise<Document> {
  checkPathIndex();
  // Linting takes longest, so the code is generated while it runs.
  const [linting, bundling] = [lintContract(), bundleContract()];
  const emitting = Promise.all([bundling, import("./emit/types.ts"), import("./graphql/emit.ts")]).then(
    async ([bundle, { emitTypes }, { emitGraphql }]) => {
      const contract = completeContract(bundle);
      return { contract, files: emitFiles(contract, await emitTypes(contract), await emitGraphql(contract)) };
    },
  );
  // If both fail, report the linter's error, which has the file and line.
  emitting.catch(() => {});
  await linting;
  const { contract, files } = await emitting;

  const folder = join(projectRoot, "packages/contract/gen");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, name);
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
  }
  return contract;
}
