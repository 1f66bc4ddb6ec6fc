import { UserError } from "@forgeline/server";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { dropUnsetVariables } from "./options.ts";
import { serveCommand } from "./serve.ts";

/** For `serve`, it resolves once the port is open. */
export async function run(args: string[]): Promise<void> {
  const program = new Command("forgeline").description(manifest.description).version(manifest.version);
  program.addCommand(serveCommand());
  // A server starts sooner without their code.
  if (args[0] !== "serve") (await import("./other-commands.ts")).addOtherCommands(program);

  // A reader such as `head` may leave early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });

  try {
    dropUnsetVariables(["FORGELINE_MEMORY", "FORGELINE_DEMO", "FORGELINE_TLS", "FORGELINE_CONTROLS"]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
