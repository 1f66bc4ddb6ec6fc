import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { projectRoot } from "@forgeline/codegen";
import { scratchFolder } from "@forgeline/server/test-support";

export interface Outcome {
  ok: boolean;
  output: string;
}

/** A copy of the project to make mistakes in. It shares the installed packages, and is removed when the test ends. */
export class ScratchCheckout {
  readonly root: string = scratchFolder();

  constructor() {
    const shared = join(projectRoot, "node_modules");
    const filter = (path: string): boolean =>
      path !== shared && !/^(\.git|\.turbo|\.forgeline|dist)$/.test(basename(path));
    // The links between workspace packages are relative, so in the copy they lead to the copies.
    cpSync(projectRoot, this.root, { recursive: true, verbatimSymlinks: true, filter });
    symlinkSync(shared, join(this.root, "node_modules"));
    // Other tests use the other cores, and each further checker repeats much of the first one's work.
    this.replace("tsconfig.json", '"noEmit": true', '"noEmit": true, "checkers": 1');
  }

  read(file: string): string {
    return readFileSync(join(this.root, file), "utf8");
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.root, file)), { recursive: true });
    writeFileSync(join(this.root, file), text);
  }

  /** Returns the line on which the change starts. */
  replace(file: string, from: string | RegExp, to: string): number {
    const text = this.read(file);
    const at = typeof from === "string" ? text.indexOf(from) : text.search(from);
    if (at < 0) throw new Error(`${file} does not hold ${from}.`);
    this.write(file, text.replace(from, to));
    return text.slice(0, at).split("\n").length;
  }

  /** Runs a program of node_modules/.bin. */
  run(program: string, ...args: string[]): Promise<Outcome> {
    const env = { PATH: process.env.PATH, NO_COLOR: "1" };
    return new Promise((resolve) => {
      execFile(
        join(projectRoot, "node_modules/.bin", program),
        args,
        // The linter reports a cycle at each import on it, which takes megabytes.
        { cwd: this.root, env, maxBuffer: 2 ** 28 },
        (error, stdout, stderr) => resolve({ ok: error === null, output: stdout + stderr }),
      );
    });
  }

  /** Runs one of the generator's commands. */
  command(name: string, ...args: string[]): Promise<Outcome> {
    return this.run("tsx", `packages/codegen/src/commands/${name}.ts`, ...args);
  }
}
