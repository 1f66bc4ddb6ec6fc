import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { dialects } from "@forgeline/contract";
import { contractFile } from "@forgeline/contract/documents";
import { jsonSchemas } from "@forgeline/server/json-schemas";
import { build } from "rolldown";
import manifest from "../../package.json" with { type: "json" };

const dist = fileURLToPath(new URL("../../dist/", import.meta.url));

const input = {
  cli: fileURLToPath(new URL("src/main.ts", import.meta.url)),
  testing: fileURLToPath(new URL("src/testing.ts", import.meta.url)),
};

// The chunks' names follow the code, so those of an earlier build would stay and be packed.
for (const file of existsSync(dist) ? readdirSync(dist) : []) if (file.startsWith("chunk-")) rmSync(dist + file);

await build({
  input,
  platform: "node",
  // What the published package depends on stays outside; all else is bundled, so that it starts fast.
  external: Object.keys(manifest.dependencies),
  moduleTypes: { ".yaml": "text" },
  // All chunks sit side by side, so that `import.meta.url` finds the contract from any of them.
  output: {
    dir: dist,
    entryFileNames: "[name].mjs",
    // With the hash, a server whose files were replaced fails to load a part, and never runs one of another build.
    chunkFileNames: "chunk-[name]-[hash].mjs",
    // Each file costs a millisecond, so what every start needs is one, and what many families share is another.
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"], test: (id) => !Object.values(input).includes(id) },
        { name: "common", test: /server[\\/]src[\\/](domain|http|platform)/, minShareCount: 8 },
      ],
    },
    // V8 keeps the source in memory, at two bytes a character if any is beyond Latin-1.
    charset: "ascii",
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});
chmodSync(`${dist}cli.mjs`, 0o755);

for (const file of dialects.map((dialect) => fileURLToPath(contractFile(dialect)))) {
  copyFileSync(file, dist + basename(file));
}

for (const [file, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(dist + file, `${JSON.stringify(schema, null, 2)}\n`);
}

// These two sources hold only types, so they are the declarations of forgeline/testing as they stand.
const serverSource = (path: string): string =>
  readFileSync(new URL(path, import.meta.resolve("@forgeline/server")), "utf8");
writeFileSync(`${dist}controls.d.mts`, serverSource("features/controls/types.ts"));
writeFileSync(
  `${dist}testing.d.mts`,
  serverSource("testing/types.ts").replaceAll("../features/controls/types.ts", "./controls.mjs"),
);
