import { readFileSync, writeFileSync } from "node:fs";
import { pagePath, withFamiliesTable } from "./families.ts";

writeFileSync(pagePath, withFamiliesTable(readFileSync(pagePath, "utf8")));
