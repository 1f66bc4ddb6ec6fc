import { readFileSync } from "node:fs";
import { contractFile } from "@forgeline/contract/documents";
import type { Command } from "commander";
import { appCommand, oauthAppCommand } from "./app.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { enterpriseCommand } from "./enterprise.ts";
import { envCommand } from "./env.ts";
import { advisoryImportCommands } from "./import-advisories.ts";
import { importArchiveCommand } from "./import-archive.ts";
import { dialectFlag } from "./options.ts";
import { runnerCommand } from "./runner.ts";
import { tokenCommand } from "./token.ts";

/** All but `serve`. */
export function addOtherCommands(program: Command): void {
  for (const command of [tokenCommand, appCommand, oauthAppCommand, enterpriseCommand]) {
    program.addCommand(command());
  }
  program.addCommand(envCommand()).addCommand(runnerCommand());
  program.addCommand(backupCommand()).addCommand(restoreCommand());
  const importCommand = program.command("import").description("load data from files into a store");
  for (const command of [importArchiveCommand(), ...advisoryImportCommands()]) importCommand.addCommand(command);
  program
    .command("spec")
    .description("print the OpenAPI contract as JSON")
    .addOption(dialectFlag())
    .action(({ dialect }) => void process.stdout.write(readFileSync(contractFile(dialect))));
}
