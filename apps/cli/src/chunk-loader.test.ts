import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { ChunkLoader } from "./chunk-loader.ts";
import { acmeSeed, builtProgram, serve } from "./test-support.ts";

const dist = dirname(builtProgram);

/** A folder with one chunk, whose bytecode is saved. */
function savedFolder(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a.cjs"), source);
  const loader = new ChunkLoader(folder);
  loader.require("./a.cjs").answer();
  loader.saveCode();
  return { folder, codeFile: loader.chunks.get("./a.cjs").codeFile };
}

test("the build saves bytecode that V8 accepts, for a start and a first request", () => {
  const loader = new ChunkLoader(dist);
  loader.require("./program.cjs");
  // Only a request loads this one.
  loader.require(`./${readdirSync(dist).find((name) => name.startsWith("chunk-common-"))}`);

  expect(new Set([...loader.chunks.values()].map(({ script }) => script.cachedDataRejected))).toEqual(new Set([false]));
});

test("the bytecode holds no path of the checkout", () => {
  const files = readdirSync(dist).filter((name) => name.startsWith("code-"));

  expect(files).not.toEqual([]);
  expect(files.filter((name) => readFileSync(join(dist, name)).includes(dist))).toEqual([]);
});

test("an edit that keeps the length of a chunk takes effect", () => {
  const { folder } = savedFolder("exports.answer = () => 1;");
  writeFileSync(join(folder, "a.cjs"), "exports.answer = () => 2;");

  expect(new ChunkLoader(folder).require("./a.cjs").answer()).toBe(2);
});

test.for([0, 10, 100])("bytecode that was cut to %i bytes is passed over", (length) => {
  const source = `exports.answer = () => ${length};`;
  const { folder, codeFile } = savedFolder(source);
  truncateSync(codeFile, length);
  const program = `import { ChunkLoader } from ${JSON.stringify(new URL("chunk-loader.ts", import.meta.url))};
    process.stdout.write(String(new ChunkLoader(process.argv[1]).require("./a.cjs").answer()));`;

  // In this process V8 still has the compiled source, and would not read the file.
  const printed = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program, folder]);

  expect(String(printed)).toBe(String(length));
});

test("a chunk that failed to load is tried again", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a.cjs"), 'exports.answer = require("./b.cjs").answer;');
  const loader = new ChunkLoader(folder);

  expect(() => loader.require("./a.cjs")).toThrow(/b\.cjs/);
  writeFileSync(join(folder, "b.cjs"), 'require("./a.cjs"); exports.answer = 3;');
  expect(loader.require("./a.cjs").answer).toBe(3);
});

test("a server that could not load a part of itself serves it once it can", async () => {
  const folder = scratchFolder();
  const [copy, away] = [join(folder, "dist"), join(folder, "away")];
  cpSync(dist, copy, { recursive: true, filter: (file) => !/(docs|client|\.json)$/.test(file) });
  symlinkSync(join(dist, "../node_modules"), join(folder, "node_modules"));
  const { url, output } = await serve(["--memory", "--seed", acmeSeed], {}, join(copy, "cli.mjs"));
  const answers = () =>
    Promise.all(
      ["/zen", "/acme/widgets.git/HEAD/nothing"].map(async (path) => {
        const response = await fetch(url + path);
        return response.ok ? response.status : (await response.json()).status;
      }),
    );

  renameSync(copy, away);
  expect(await answers()).toEqual(["500", "500"]);
  renameSync(away, copy);
  expect(await answers()).toEqual([200, "404"]);
  const logged = output.stderr.split("\n", 2).map((line) => JSON.parse(line).message);
  expect(logged).toEqual(["request failed", "request failed"]);
});
