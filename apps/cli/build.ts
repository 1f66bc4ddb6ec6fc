import { chmodSync, copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { contractFile } from "@forgeline/contract/documents";
import { collectIgnoreTemplates, collectNotices } from "@forgeline/server/ignore-sources";
import { jsonSchemas } from "@forgeline/server/json-schemas";
import { recordEmptyStore } from "@forgeline/server/migrations";
import { collectAssets } from "@forgeline/server/page-assets";
import { build } from "rolldown";
import manifest from "../../package.json" with { type: "json" };

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const dist = here("../../dist/");
const input = {
  program: here("src/program.ts"),
  "test-kit": here("src/testing.ts"),
  worker: here("../../packages/server/src/app/worker.ts"),
};

// These names follow the code, so those of an earlier build would stay and be packed.
for (const file of existsSync(dist) ? readdirSync(dist) : [])
  if (/^(chunk-|code-|testing\.|controls\.)/.test(file)) rmSync(dist + file);

await build({
  input,
  platform: "node",
  // What the published package depends on stays outside; all else is bundled, so that it starts fast.
  // openapi-fetch is bundled too, as its default export does not survive `require`.
  external: Object.keys(manifest.dependencies).filter((name) => name !== "openapi-fetch"),
  // Only from its ES modules can the icons that no page uses be left out.
  resolve: { alias: { lucide: "lucide/dist/esm/lucide.mjs" } },
  moduleTypes: { ".yaml": "text" },
  // All chunks sit side by side, so that `import.meta.url` finds the contract from any of them.
  output: {
    dir: dist,
    // Jest, with its default settings, loads nothing else. `import` takes it too.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: "[name].cjs",
    // With the hash, a server whose files were replaced fails to load a part, and never runs one of another build.
    chunkFileNames: "chunk-[name]-[hash].cjs",
    // Each file costs a millisecond, so what every start needs is one, and what many families share is another.
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"], test: (id) => !Object.values(input).includes(id) },
        { name: "common", test: /server[\\/]src[\\/](api(?![\\/]web)|git|kernel|modules|platform)/, minShareCount: 8 },
      ],
    },
    // V8 keeps the source in memory, at two bytes a character if any is beyond Latin-1.
    charset: "ascii",
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});
const launcher = '#!/usr/bin/env node\nimport { run } from "./program.cjs";\n\nawait run(process.argv.slice(2));\n';
writeFileSync(`${dist}cli.mjs`, launcher);
chmodSync(`${dist}cli.mjs`, 0o755);
// The first line loads the server's core, which takes the real timers before a test can replace them.
writeFileSync(
  `${dist}testing.cjs`,
  'require("./program.cjs");\nexports.startForgeline = require("./test-kit.cjs").startForgeline;\n',
);

// act runs these files as they are.
const checkoutAction = new URL("actions/checkout-action", import.meta.resolve("@forgeline/runner"));
cpSync(checkoutAction, `${dist}checkout-action`, { recursive: true });

const generated = dirname(fileURLToPath(contractFile("service")));
for (const file of readdirSync(generated))
  if (/\.(json|tsv)$/.test(file)) copyFileSync(join(generated, file), dist + file);

for (const [file, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(dist + file, `${JSON.stringify(schema, null, 2)}\n`);
}

writeFileSync(`${dist}empty-store.json`, JSON.stringify(await recordEmptyStore()));
writeFileSync(`${dist}page-assets.json`, JSON.stringify(collectAssets()));
writeFileSync(`${dist}ignore-templates.json`, JSON.stringify(collectIgnoreTemplates()));
writeFileSync(`${dist}NOTICE.txt`, collectNotices());

// These two sources hold only types, so they are the declarations of forgeline/testing as they stand.
const serverSource = (path: string): string =>
  readFileSync(new URL(path, import.meta.resolve("@forgeline/server")), "utf8");
writeFileSync(`${dist}controls.d.cts`, serverSource("api/controls/types.ts"));
writeFileSync(
  `${dist}testing.d.cts`,
  serverSource("testing/types.ts").replaceAll("../api/controls/types.ts", "./controls.cjs"),
);
