import { execFileSync } from "node:child_process";
import type { TestContext } from "vitest";
import { requireProgram } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

export type Git = (args: string[], input?: string | Buffer, env?: Record<string, string>) => string;

/** The real git in a new repository, with none of this machine's configuration. */
export function realGit(context: Pick<TestContext, "skip">): Git {
  const program = requireProgram(context, "git");
  const cwd = scratchFolder();
  const git: Git = (args, input = "", env = {}) =>
    execFileSync(program, args, {
      cwd,
      input,
      env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", ...env },
      encoding: "utf8",
      stdio: "pipe",
    }).trimEnd();
  git(["init"]);
  return git;
}
