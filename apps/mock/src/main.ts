import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { dialects } from "@forgeline/contract";
import { contractFile } from "@forgeline/contract/documents";
import { Command, Option } from "commander";

const { port, dialect } = new Command("npm run mock --")
  .option("--port <number>", "the port to listen on", "4010")
  .addOption(new Option("--dialect <name>").choices(dialects).default("service"))
  .parse()
  .opts();

const prism = createRequire(import.meta.url).resolve("@stoplight/prism-cli/dist/index.js");
const child = spawn(process.execPath, [prism, "mock", "--port", port, fileURLToPath(contractFile(dialect))], {
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => child.kill(signal));
child.once("exit", (code) => process.exit(code ?? 0));
