import { figure, outcome, table, withSpread } from "../report.ts";
import type { FirstStepResults } from "./run.ts";

const limitMilliseconds = 1000;

/** The workflow row as parts of a Markdown page. */
export function firstStepReport({ forgeline, act, more }: FirstStepResults, rounds: number): string[] {
  const figures = [withSpread(forgeline), withSpread(act), figure(more.median), figure(limitMilliseconds)];
  const row = ["From a push to the first step, ms", ...figures, outcome(more.median <= limitMilliseconds)];
  return [
    "## Workflows",
    `The median of ${rounds} rounds, ± half their range.`,
    table(["Measure", "forgeline", "act alone", "Difference", "At most", "Result"], [row]),
  ];
}
