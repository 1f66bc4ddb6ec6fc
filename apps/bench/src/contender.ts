import type { Dataset } from "./dataset.ts";
import type { Launched } from "./processes.ts";
import type { Kind, Step } from "./workloads.ts";

/** One of forgeline's answers of each kind, which the servers without state send back. */
export type Samples = Record<Kind, { status: number; text: string }>;

export interface Setting {
  data: Dataset;
  /** An empty folder of the contender's own. */
  folder: string;
  samples(): Promise<Samples>;
}

/** A server whose data is in place. */
export interface Prepared {
  /** One process for each replica. */
  launch(): Promise<Launched[]>;
  /** Other processes whose CPU time and memory count. */
  helperPids?(): number[];
  /** The request as this server takes it, and what it must answer. */
  adapt?(step: Step): Step;
  close?(): Promise<void>;
}

export interface Contender {
  title: string;
  /** Why it cannot run on this machine, if it cannot. */
  missing(): string | undefined;
  /** Fewer than the usual, for a server that cannot take as many at once. */
  connections?: number;
  prepare(setting: Setting): Promise<Prepared>;
}
