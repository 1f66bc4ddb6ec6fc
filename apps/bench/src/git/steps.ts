import type { Running } from "./meters.ts";

export const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const remote = ({ url, token }: Running, repository = "bench/project"): string =>
  `${url.replace("//", `//bench:${token}@`)}/${repository}.git`;

export function check(what: string, found: unknown, expected: unknown): void {
  if (found !== expected) throw new Error(`${what} is ${found}, not ${expected}.`);
}
