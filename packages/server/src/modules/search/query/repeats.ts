import { invalidQuery } from "../parser.ts";
import type { Leaf } from "./parse.ts";

// These qualifiers run a query of their own for each record. Repeated up to the general limit, they would let one search
// hold the database for seconds.

const ofNames = ["label", "milestone", "head", "base", "language", "props", "type", "is"];
const ofCounts = ["reactions", "interactions", "topics", "repos", "good-first-issues", "help-wanted-issues"];
const ofStates = ["review", "status", "linked", "has", "no", "parent-issue", "sub-issue", "blocked-by", "blocking"];

const maxValues = new Map([
  ...ofNames.map((name) => [name, 20] as const),
  ...[...ofCounts, ...ofStates].map((name) => [name, 5] as const),
]);

export function assertFewRepeats(leaves: Leaf[]): void {
  const qualifiers = leaves.flatMap((leaf) => ("qualifier" in leaf ? leaf.qualifier : []));
  for (const [name, max] of maxValues) {
    const values = qualifiers.flatMap((qualifier) => (qualifier.name.split(".")[0] === name ? qualifier.values : []));
    if (values.length > max) throw invalidQuery(`A search can have at most ${max} values of "${name}:".`);
  }
}
