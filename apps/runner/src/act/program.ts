import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { messageOf, RunnerError } from "../errors.ts";

/** The oldest whose output and cancelling we have tested. */
const oldestVersion = "0.2.87";

const howToGet = `Install act ${oldestVersion} or later with one of these, or give its path with --act:
  conda install -c conda-forge act
  brew install act
Other ways: https://nektosact.com/installation/`;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const findProgram = (name: string, searchPath: string): string | undefined =>
  searchPath
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isProgram);

/** The full path of act. */
export function findAct(given: string | undefined): string {
  const path = given ? [given].find(isProgram) : findProgram("act", process.env.PATH ?? "");
  if (path) return resolve(path);
  throw new RunnerError(
    `The runner executes steps with act, which is not ${given ? `at ${given}` : "on the PATH"}. ${howToGet}`,
  );
}

/** `home` is an empty folder, as act reads its settings even for this. */
export async function assertRecent(act: string, home: string): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1" };
  const { stdout } = await promisify(execFile)(act, ["--version"], { cwd: home, env }).catch((error) => {
    throw new RunnerError(`${act} does not start: ${messageOf(error)}\n${howToGet}`);
  });
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (version && version.localeCompare(oldestVersion, "en", { numeric: true }) < 0) {
    throw new RunnerError(`${act} is version ${version}, which is too old. ${howToGet}`);
  }
}
