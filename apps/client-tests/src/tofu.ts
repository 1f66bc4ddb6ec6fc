import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { providerMirror } from "./programs.ts";
import type { Server } from "./server.ts";

export interface Tofu {
  /** Runs a command, and gives its output. */
  run(...args: string[]): Promise<string>;
  /** What a plan would do, as `update github_team.platform`. */
  plan(...args: string[]): Promise<string[]>;
  /** After a 304 the provider keeps what it has in its state. Without ETags it must read every answer. */
  forgetEtags(): void;
}

/** Initializes a copy of `../terraform`. The mirror is the only source of providers, so no registry is asked. */
export async function initTofu(server: Server, receiver: string): Promise<Tofu> {
  const cwd = join(server.home, "terraform");
  const [settings, state] = [join(cwd, "mirror.tfrc"), join(cwd, "terraform.tfstate")];
  cpSync(new URL("../terraform", import.meta.url), cwd, { recursive: true });
  writeFileSync(settings, `provider_installation { filesystem_mirror { path = ${JSON.stringify(providerMirror)} } }`);
  const env = { TF_CLI_CONFIG_FILE: settings, TF_CLI_ARGS: "-no-color", TF_INPUT: "0", TF_VAR_receiver: receiver };
  const run = async (...args: string[]): Promise<string> => (await server.run("tofu", args, { cwd, env })).stdout;
  await run("init");

  return {
    run,
    async plan(...args) {
      const lines = (await run("plan", "-json", ...args)).trim().split("\n");
      return lines
        .map((line) => JSON.parse(line))
        .filter(({ type }) => type === "planned_change")
        .map(({ change }) => `${change.action} ${change.resource.addr}`)
        .sort();
    },
    forgetEtags() {
      const stored = JSON.parse(readFileSync(state, "utf8"));
      writeFileSync(
        state,
        JSON.stringify(stored, (key, value) => (key === "etag" ? "" : value)),
      );
    },
  };
}
