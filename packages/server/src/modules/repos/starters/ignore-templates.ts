// This reads the templates, so reach it by a dynamic import.

import { existsSync, readFileSync } from "node:fs";
import type { Schemas } from "@forgeline/contract";
import { collectIgnoreTemplates } from "./ignore-sources.ts";

const built = new URL("ignore-templates.json", import.meta.url);
const sources: Record<string, string> = existsSync(built)
  ? JSON.parse(readFileSync(built, "utf8"))
  : collectIgnoreTemplates();

export const ignoreTemplates: Schemas["IgnoreTemplate"][] = Object.entries(sources).map(([name, source]) => ({
  name,
  source,
}));

export const findIgnoreTemplate = (name: string): Schemas["IgnoreTemplate"] | undefined =>
  ignoreTemplates.find((template) => template.name.toLowerCase() === name.toLowerCase());
