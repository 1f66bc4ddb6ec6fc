import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TestContext } from "vitest";

/** The path of a program on PATH. Without it the test is skipped, except under .ci/run, where it fails. */
export function requireProgram({ skip }: Pick<TestContext, "skip">, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (path) return path;
  const reason = `${names[0]} is not installed`;
  if (process.env.REQUIRE_TEST_PROGRAMS) throw new Error(reason);
  return skip(reason);
}
