import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Document, Operation } from "@forgeline/codegen";

// @octokit/openapi, which describes GitHub's API. It is read only to compare ours with it.

const folder = join(dirname(createRequire(import.meta.url).resolve("@octokit/openapi/package.json")), "generated");

export const readPublicDescription = (name: string): Document =>
  JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));

/** Equal for two operations that differ only in the names of their parameters. */
export const routeKey = ({ method, path }: Operation): string => `${method} ${path.replace(/\{[\w-]+\}/g, "{}")}`;
