import { spawnSync } from "node:child_process";
import { cpus, totalmem } from "node:os";
import { type Command, InvalidArgumentError } from "commander";

export const machine: string = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`;

export const multipleOf = (step: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) % step === 0) return Number(text);
  throw new InvalidArgumentError(`Expected one of ${step}, ${2 * step}, ${3 * step} and so on.`);
};

/** Parses an option that takes several sizes, which replace its `defaults`. */
export const sizesInPlaceOf =
  (defaults: number[], step: number) =>
  (text: string, sizes: number[]): number[] => [
    ...new Set([...(sizes === defaults ? [] : sizes), multipleOf(step)(text)]),
  ];

export function requireTools(command: Command, programs: string[], source = "Debian"): void {
  if (process.platform !== "linux") command.error("The benchmark reads CPU times from /proc, so it needs Linux.");
  for (const program of programs)
    if (spawnSync(program, ["--version"], { env: { ...process.env, ACT_DISABLE_VERSION_CHECK: "1" } }).error)
      command.error(`The benchmark needs ${program} on the PATH. ${source} has it.`);
}
