import { fileURLToPath } from "node:url";
import { runRedocly } from "@forgeline/codegen";
import { contractFile } from "@forgeline/contract/documents";

const contract = fileURLToPath(contractFile("service"));
const { ok, stderr } = await runRedocly(["build-docs", contract, "--inlineBundle", "--output", "dist/docs/index.html"]);
if (!ok) throw new Error(stderr);
