// Writes dist/, which is the published @forgeline/client, and gives the root package the same code in its dist/client/.
import { execSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import root from "../../package.json" with { type: "json" };
import manifest from "./package.json" with { type: "json" };

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const rootCopy = "../../dist/client";
for (const folder of ["dist", rootCopy]) rmSync(folder, { recursive: true, force: true });

await build({
  input: Object.values(manifest.exports),
  platform: "neutral",
  external: Object.keys(manifest.dependencies),
  output: { dir: "dist" },
});

execSync("tsc --project tsconfig.build.json", { stdio: "inherit" });
for (const file of readdirSync("dist").filter((name) => name.endsWith(".d.ts"))) {
  // tsc leaves the extension of an import as it is in the source.
  writeFileSync(`dist/${file}`, readFileSync(`dist/${file}`, "utf8").replace(/(["']\.\/[\w-]+)\.ts\b/g, "$1.js"));
}
copyFileSync(new URL(import.meta.resolve("@forgeline/contract/types")), "dist/contract.d.ts");
cpSync("dist", rootCopy, { recursive: true });

const { name, description, type, sideEffects, dependencies } = manifest;
const { version, license, engines } = root;
const exports = Object.fromEntries(
  Object.entries(manifest.exports).map(([entry, source]) => [entry, source.replace(/src\/(.+)\.ts$/, "$1.js")]),
);
const published = { name, version, description, license, type, sideEffects, engines, exports, dependencies };
writeFileSync("dist/package.json", `${JSON.stringify(published, null, 2)}\n`);
copyFileSync("README.md", "dist/README.md");
copyFileSync("../../LICENSE", "dist/LICENSE");
