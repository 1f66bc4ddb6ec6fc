#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { contractFile } from "@forgeline/contract/documents";
import { UserError } from "@forgeline/server";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { appCommand, oauthAppCommand } from "./app.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { enterpriseCommand } from "./enterprise.ts";
import { envCommand } from "./env.ts";
import { advisoryImportCommands } from "./import-advisories.ts";
import { importArchiveCommand } from "./import-archive.ts";
import { dialectFlag, dropUnsetVariables } from "./options.ts";
import { serveCommand } from "./serve.ts";
import { tokenCommand } from "./token.ts";

const program = new Command("forgeline").description(manifest.description).version(manifest.version);
for (const command of [serveCommand, tokenCommand, appCommand, oauthAppCommand, enterpriseCommand]) {
  program.addCommand(command());
}
program.addCommand(envCommand());
program.addCommand(backupCommand()).addCommand(restoreCommand());
const importCommand = program.command("import").description("load data from files into a store");
for (const command of [importArchiveCommand(), ...advisoryImportCommands()]) importCommand.addCommand(command);
program
  .command("spec")
  .description("print the OpenAPI contract as JSON")
  .addOption(dialectFlag())
  .action(({ dialect }) => void process.stdout.write(readFileSync(contractFile(dialect))));

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  dropUnsetVariables(["FORGELINE_MEMORY", "FORGELINE_DEMO", "FORGELINE_TLS", "FORGELINE_CONTROLS"]);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
