import { execFile } from "node:child_process";

export interface RunOptions {
  cwd?: string;
  /** Added to the environment. Undefined removes a variable. */
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** Without it, an exit code other than 0 throws, with the program's output. */
  mayFail?: boolean;
}

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
}

export function run(program: string, args: string[], { input, mayFail, ...options }: RunOptions): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { ...options, maxBuffer: 2 ** 26, timeout: 170_000 },
      (error, stdout, stderr) => {
        const code = error ? error.code : 0;
        if (code === 0 || (mayFail && typeof code === "number")) resolve({ code, stdout, stderr });
        else reject(new Error(`${error?.message}\n${stdout}`));
      },
    );
    // A program may end without reading its input.
    child.stdin?.on("error", () => {}).end(input);
  });
}
