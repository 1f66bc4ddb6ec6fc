import type { ServerName } from "./contenders/index.ts";
import type { Figures } from "./load.ts";
import type { WorkloadName } from "./workloads.ts";

export interface Summary {
  median: number;
  min: number;
  max: number;
}

export function summarize(values: number[]): Summary {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? Number.NaN;
  const median = (at((sorted.length - 1) >> 1) + at(sorted.length >> 1)) / 2;
  return { median, min: at(0), max: at(sorted.length - 1) };
}

export function summarizeEach<Key extends string>(rounds: Partial<Record<Key, number>>[]): Record<Key, Summary> {
  const keys = Object.keys(rounds[0] ?? {}) as Key[];
  return Object.fromEntries(keys.map((key) => [key, summarize(rounds.flatMap((round) => round[key] ?? []))])) as never;
}

export interface ServerResult {
  server: ServerName;
  size: number;
  startMilliseconds: Summary;
  /** Resident, right after the first answer. */
  mebibytes: Summary;
  mebibytesAfterLoad: number;
  workloads: Partial<Record<WorkloadName, Record<keyof Figures, Summary>>>;
}

/** Of a server inside the process of a test. */
export interface ResetResult {
  server: ServerName;
  startMilliseconds: Summary;
  resetMilliseconds: Summary;
}

export interface Method {
  rounds: number;
  seconds: number;
  /** Seconds of load before each turn, which do not count. */
  leadIn: number;
  connections: number;
}

export interface Results extends Method {
  machine: string;
  servers: ServerResult[];
  resets: ResetResult[];
  missing: { server: ServerName; reason: string }[];
}
