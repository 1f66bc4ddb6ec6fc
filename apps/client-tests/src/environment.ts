import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { clientsFolder } from "./programs.ts";
import { run } from "./run.ts";

export const cli: string = fileURLToPath(new URL("../../../dist/cli.mjs", import.meta.url));

/** A shell with none of the developer's tokens or settings, whose programs check for no update and report nothing. */
export const bareEnvironment = (home: string): NodeJS.ProcessEnv => ({
  PATH: [join(clientsFolder, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
  HOME: home,
  LANG: "C.UTF-8",
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  CHECKPOINT_DISABLE: "1",
  GH_NO_UPDATE_NOTIFIER: "1",
  GH_NO_EXTENSION_UPDATE_NOTIFIER: "1",
  GH_PROMPT_DISABLED: "1",
  GH_TELEMETRY: "false",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_TERMINAL_PROMPT: "0",
  GIT_AUTHOR_NAME: "Ada Example",
  GIT_AUTHOR_EMAIL: "ada@example.com",
  GIT_COMMITTER_NAME: "Ada Example",
  GIT_COMMITTER_EMAIL: "ada@example.com",
  PYTHONDONTWRITEBYTECODE: "1",
});

/** That shell's environment after `eval "$(forgeline env)"`. */
export async function clientEnvironment(home: string, data: string, token: string): Promise<NodeJS.ProcessEnv> {
  const script = 'exports=$(node "$@") && eval "$exports" && node -p "JSON.stringify(process.env)"';
  const args = ["-c", script, "sh", cli, "env", "--data", data, "--token", token];
  const { stdout } = await run("sh", args, { cwd: home, env: bareEnvironment(home) });
  return { ...JSON.parse(stdout), PWD: undefined };
}
