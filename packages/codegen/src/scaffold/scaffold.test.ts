import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listOperations } from "../document.ts";
import { projectRoot } from "../source.ts";
import { writtenHandlers } from "./scaffold.ts";

test("it finds every handler that the server has, so it scaffolds none of them again", () => {
  const contract = JSON.parse(readFileSync(join(projectRoot, "packages/contract/gen/openapi.json"), "utf8"));
  const written = writtenHandlers();
  const missed = listOperations(contract).filter(({ id }) => !written.has(id));
  expect(missed.map(({ id }) => id)).toEqual([]);
});
