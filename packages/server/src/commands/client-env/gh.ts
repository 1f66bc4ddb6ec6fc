import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isRecord } from "@forgeline/contract";
import { replaceFile } from "../../platform/files/replace-file.ts";
import { readTextFile } from "../../platform/input/text-file.ts";
import type { ClientTarget, Variables } from "./variables.ts";

function ownFolder(env: NodeJS.ProcessEnv): string {
  const usual = join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), ".config"), "gh");
  return resolve(env.FORGELINE_OWN_GH_CONFIG || env.GH_CONFIG_DIR || usual);
}

/** The user's editor, aliases and so on. Their logins are left behind, which an old gh kept in the same file. */
async function ownSettings(folder: string): Promise<object> {
  try {
    const text = readTextFile(join(folder, "config.yml"));
    const settings = (await import("yaml")).parse(text, { logLevel: "error" });
    return isRecord(settings) ? { ...settings, hosts: undefined } : {};
  } catch {
    return {};
  }
}

/** gh has no variable for its socket, so it gets a copy of the user's settings that names it. */
export async function ghVariables({ url, gh }: ClientTarget, env: NodeJS.ProcessEnv): Promise<Variables> {
  const { host, hostname } = new URL(url);
  if (!gh) {
    const restored = { GH_CONFIG_DIR: env.FORGELINE_OWN_GH_CONFIG, FORGELINE_OWN_GH_CONFIG: undefined };
    return { GH_HOST: host, ...(restored.GH_CONFIG_DIR ? restored : {}) };
  }
  const own = ownFolder(env);
  const settings = { ...(await ownSettings(own)), version: "1", git_protocol: "https", http_unix_socket: gh.socket };
  // JSON is YAML too.
  const text = `${JSON.stringify(settings, null, 2)}\n`;
  // Named by its content, as shells with different settings may share the folder.
  const folder = resolve(gh.folder, `config-${createHash("sha256").update(text).digest("hex").slice(0, 12)}`);
  replaceFile(join(folder, "config.yml"), text, 0o600);
  return { GH_HOST: hostname, GH_CONFIG_DIR: folder, FORGELINE_OWN_GH_CONFIG: own };
}
