// The table in docs/compatibility.md that says how much of each of GitHub's API families the contract has.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listOperations, type Operation, projectRoot } from "@forgeline/codegen";
import { readPublicDescription, routeKey } from "./public-routes.ts";

export const pagePath: string = join(projectRoot, "docs/compatibility.md");

const generatedPart = /(?<=<!-- `npm run docs:families`.*-->\r?\n)[\s\S]*?(?=<!--)/;

function groupBy(operations: Operation[], key: "category" | "subcategory"): [string, Operation[]][] {
  const groups = new Map<string, Operation[]>();
  for (const operation of operations) {
    const name = (operation.node as { "x-github"?: Record<string, string> })["x-github"]?.[key] ?? "other";
    groups.set(name, [...(groups.get(name) ?? []), operation]);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b, "en"));
}

function familiesTable(): string {
  const contract = JSON.parse(readFileSync(join(projectRoot, "packages/contract/gen/openapi.github.json"), "utf8"));
  const ours = new Set(listOperations(contract).map(routeKey));
  const description = readPublicDescription("api.github.com");
  const theirs = listOperations(description);
  const served = (operations: Operation[]): number => operations.filter((one) => ours.has(routeKey(one))).length;

  const rows = groupBy(theirs, "category").map(([family, operations]) => {
    const gaps = groupBy(operations, "subcategory").flatMap(([name, part]) =>
      served(part) < part.length ? `${name} (${part.length - served(part)})` : [],
    );
    const missing = served(operations) === 0 ? "All" : gaps.join(", ");
    return `| ${family} | ${served(operations)} of ${operations.length} | ${missing} |`;
  });
  return [
    "",
    `forgeline serves ${served(theirs)} of the ${theirs.length} operations that version ${description.info.version} lists for github.com. The contract's other`,
    `${ours.size - served(theirs)} are those of the enterprise editions, aliases and extensions.`,
    "",
    "| Family | Served | Missing, by GitHub's subcategory |",
    "|---|---|---|",
    ...rows,
    "\n",
  ].join("\n");
}

export function withFamiliesTable(page: string): string {
  if (!generatedPart.test(page)) throw new Error(`${pagePath} has lost the comments around its table of families.`);
  return page.replace(generatedPart, familiesTable);
}
