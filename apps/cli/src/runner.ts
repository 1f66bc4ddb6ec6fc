import { readFileSync } from "node:fs";
import type { RunnerOptions } from "@forgeline/runner";
import { UserError } from "@forgeline/server";
import { Command, Option } from "commander";
import { list } from "./flag-values.ts";
import { parseBaseUrl } from "./options.ts";

type Flags = Omit<RunnerOptions, "token"> & { token?: string; tokenFile?: string };

function tokenOf({ token, tokenFile }: Flags): string {
  try {
    const text = tokenFile === undefined ? token : readFileSync(tokenFile === "-" ? 0 : tokenFile, "utf8");
    if (text?.trim()) return text.trim();
  } catch (error) {
    throw new UserError(`The token cannot be read: ${(error as Error).message}`);
  }
  throw new UserError("Give a registration token with --token, --token-file or FORGELINE_RUNNER_TOKEN.");
}

async function run(flags: Flags): Promise<void> {
  const token = tokenOf(flags);
  // Other users, and steps without a container, can read a command line for as long as the process lives.
  process.title = "forgeline runner";
  const { RunnerError, startRunner } = await import("@forgeline/runner");
  const runner = await startRunner({ ...flags, token, log: console.log }).catch((error) => {
    throw error instanceof RunnerError ? new UserError(error.message) : error;
  });
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  // A second signal finds no listener, and so ends the process at once.
  function stop(): void {
    for (const signal of signals) process.off(signal, stop);
    void runner.close();
  }
  for (const signal of signals) process.on(signal, stop);
  console.log(`Runner ${runner.name} is waiting for jobs from ${flags.url}`);
  // The runner has logged why.
  await runner.done.catch(() => {
    process.exitCode = 1;
  });
}

export function runnerCommand(): Command {
  return new Command("runner")
    .description("take workflow jobs from a server, and run their steps with act")
    .requiredOption("--url <url>", "the server's address", parseBaseUrl)
    .addOption(new Option("--token <token>", "a registration token").env("FORGELINE_RUNNER_TOKEN"))
    .option("--token-file <file>", "read the token from a file, or with - from standard input")
    .option("--labels <list>", "each LABEL or LABEL=IMAGE (default: ubuntu-latest,ubuntu-24.04,ubuntu-22.04)", list)
    .option("--name <name>", "the runner's name; it replaces an idle runner of that name")
    .option("--group <name>", "the organization's runner group to join")
    .option("--no-container", "run steps on this machine, where they can read your files")
    .option("--allow-forks", "let forks' jobs use the machine's network, or with --no-container the machine")
    .option("--container-url <url>", "the server's address as a container reaches it", parseBaseUrl)
    .option("--actions-dir <dir>", "a folder of actions, each as owner/repo or owner/repo@ref")
    .option("--allow-github-actions", "fetch actions from GitHub that neither that folder nor the server has")
    .option("--github-url <url>", "GitHub's address, or a mirror's", parseBaseUrl)
    .option("--work-dir <dir>", "the folder that holds the jobs' folders")
    .option("--act <file>", "the act program, if it is not on the PATH")
    .action(run);
}
