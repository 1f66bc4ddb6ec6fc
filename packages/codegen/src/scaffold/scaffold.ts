import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listOperations } from "../document.ts";
import type { Document } from "../openapi.ts";
import { ContractError, locateOperation, projectRoot } from "../source.ts";
import { handlerSource, testSource } from "./templates.ts";

const server = "packages/server/src";
const inProject = (file: string): string => join(projectRoot, file);

export function writtenHandlers(): Set<string> {
  const folder = inProject(`${server}/features`);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  // One handler may serve several operations, as in `export const a: Handler<"a" | "b">` or `export { a as b }`.
  const declarations = source.match(/export const \w+:\s*Handler<[^>]*|export \{[^}]*/g) ?? [];
  return new Set(declarations.flatMap((declaration) => declaration.match(/(?<=const |"| as )\w+/g) ?? []));
}

function registerFamily(family: string): string {
  const file = `${server}/handlers.ts`;
  const key = family.includes("-") ? JSON.stringify(family) : family;
  const line = `  ${key}: () => import("./features/${family}/handlers.ts"),`;
  const text = readFileSync(inProject(file), "utf8").replace(
    /^const families = \{$/m,
    `$&
${line}`,
  );
  writeFileSync(inProject(file), text);
  return file;
}

/** Writes a handler and a test for each operation that has no handler. Returns the files that it wrote or changed. */
export function scaffold(document: Document): string[] {
  const written = writtenHandlers();
  const plans = listOperations(document)
    .filter(({ id }) => !written.has(id))
    .map((operation) => {
      const family = locateOperation(operation.id)?.family ?? "";
      const name = operation.id.replace(/[A-Z]/g, "-$&").toLowerCase();
      const base = `${server}/features/${family}/${name}`;
      const files = {
        [`${base}.ts`]: handlerSource(document, operation),
        [`${base}.test.ts`]: testSource(document, operation),
      };
      return { family, name, files };
    });
  const inTheWay = plans.flatMap(({ files }) => Object.keys(files)).find((file) => existsSync(inProject(file)));
  if (inTheWay) throw new ContractError(`${inTheWay} exists and would be overwritten. Nothing was written.`);

  const touched: string[] = [];
  for (const { family, name, files } of plans) {
    const index = `${server}/features/${family}/handlers.ts`;
    mkdirSync(inProject(`${server}/features/${family}`), { recursive: true });
    if (!existsSync(inProject(index))) touched.push(registerFamily(family));
    for (const [file, text] of Object.entries(files)) writeFileSync(inProject(file), text);
    appendFileSync(inProject(index), `export * from "./${name}.ts";\n`);
    touched.push(...Object.keys(files), index);
  }
  return [...new Set(touched)];
}
