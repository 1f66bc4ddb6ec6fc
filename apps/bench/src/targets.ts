import type { ServerName } from "./contenders/index.ts";
import type { Results, ServerResult } from "./results.ts";
import { type WorkloadName, workloadNames, workloads } from "./workloads.ts";

export interface Verdict {
  measure: string;
  target: number;
  bound: "at least" | "at most";
  /** By the number of repositories. A ratio that this run did not measure is left out. */
  ratios: Record<number, number>;
  /** Undefined if nothing was measured. */
  met: boolean | undefined;
}

const againstEmulate: Record<WorkloadName, number> = {
  "spread-repository": 1,
  "spread-repositories": 2.5,
  "spread-users": 2,
  "repeated-repository": 2.5,
  "repeated-repositories": 8,
  "repeated-users": 4,
  edit: 1.25,
  issue: 1.25,
  mixed: 2,
};

const referenceSize = 1000;
const repeatedReads = workloadNames.filter((name) => name.startsWith("repeated"));

/** Each target with its ratio of medians. A target on several workloads is held to the worst of them. */
export function judge({ servers, resets }: Results): Verdict[] {
  const sizes = [...new Set(servers.map(({ size }) => size))];
  const find = (name: ServerName, at: number): ServerResult | undefined =>
    servers.find(({ server, size }) => server === name && size === at);
  const cpu = (server: ServerName, size: number, workload: WorkloadName): number =>
    find(server, size)?.workloads[workload]?.cpuMicroseconds.median ?? Number.NaN;

  function verdict(
    measure: string,
    bound: Verdict["bound"],
    target: number,
    ratiosAt: (size: number) => number[],
  ): Verdict {
    const worst = bound === "at least" ? Math.min : Math.max;
    const measured = sizes.map((size) => [size, worst(...ratiosAt(size).filter(Number.isFinite))] as const);
    const ratios = measured.filter(([, ratio]) => Number.isFinite(ratio));
    const holds = ratios.every(([, ratio]) => (bound === "at least" ? ratio >= target : ratio <= target));
    return { measure, target, bound, ratios: Object.fromEntries(ratios), met: ratios.length > 0 ? holds : undefined };
  }
  const cpuRatios = (over: ServerName, under: ServerName, names: WorkloadName[]) => (size: number) =>
    names.map((name) => cpu(over, size, name) / cpu(under, size, name));
  const atReference = (ratio: number) => (size: number) => (size === referenceSize ? [ratio] : []);
  const ofEmulate = (figure: "startMilliseconds" | "mebibytes"): number =>
    Number(find("forgeline", referenceSize)?.[figure].median) / Number(find("emulate", referenceSize)?.[figure].median);
  const reset = resets.find(({ server }) => server === "forgeline");

  return [
    ...workloadNames.map((name) =>
      verdict(
        `${workloads[name].title}, against emulate`,
        "at least",
        againstEmulate[name],
        cpuRatios("emulate", "forgeline", [name]),
      ),
    ),
    verdict("Against Prism", "at least", 2.5, cpuRatios("prism", "forgeline", workloadNames)),
    verdict("Against Gitea", "at least", 30, cpuRatios("gitea", "forgeline", workloadNames)),
    verdict("On PostgreSQL, against Gitea", "at least", 10, cpuRatios("gitea", "postgres", workloadNames)),
    verdict("On two replicas, against Gitea", "at least", 10, cpuRatios("gitea", "replicas", workloadNames)),
    verdict("CPU of a repeated read, over the floor's", "at most", 2, cpuRatios("forgeline", "floor", repeatedReads)),
    verdict("CPU per request, over that at a tenth of the data", "at most", 1.15, (size) =>
      workloadNames.map((name) => cpu("forgeline", size, name) / cpu("forgeline", size / 10, name)),
    ),
    verdict("Time to the first answer, over emulate's", "at most", 1, atReference(ofEmulate("startMilliseconds"))),
    verdict("Memory after it, over emulate's", "at most", 0.75, atReference(ofEmulate("mebibytes"))),
    verdict(
      "A fresh start's time, over that of a reset",
      "at least",
      20,
      atReference(Number(reset?.startMilliseconds.median) / Number(reset?.resetMilliseconds.median)),
    ),
  ];
}
