import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pagePath, withFamiliesTable } from "./families.ts";

test("the table of API families follows the contract", () => {
  const page = readFileSync(pagePath, "utf8").replaceAll("\r\n", "\n");
  expect(page, "docs/compatibility.md is out of date. Run `npm run docs:families`.").toBe(withFamiliesTable(page));
});
