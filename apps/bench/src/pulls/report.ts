import { figure, outcome, table, withSpread } from "../report.ts";
import type { Summary } from "../results.ts";
import type { PullOptions, PullResults } from "./run.ts";

const rows = [
  { key: "pull", title: "Open, list the files of, review and merge a pull request", limit: 1 / 3 },
  { key: "list", title: "List 30 pull requests", limit: 1 / 10 },
] as const;

const graphqlLimit = 2;

function graphqlTable({ list, graphqlList }: PullResults["forgeline"] = {}): string[] {
  if (!list || !graphqlList) return [];
  const ratio = graphqlList.median / list.median;
  const figures = [withSpread(graphqlList), withSpread(list), `${figure(ratio)}×`, `${figure(graphqlLimit)}×`];
  const row = ["List 30 pull requests as gh does, CPU ms", ...figures, outcome(ratio <= graphqlLimit)];
  return [table(["Measure", "GraphQL", "REST", "GraphQL ÷ REST", "At most", "Result"], [row])];
}

/** `limit` is the share of Gitea's CPU that forgeline may use. */
export function tableAgainstGitea<Key extends string>(
  measures: readonly { key: Key; title: string; limit: number }[],
  { forgeline, gitea }: Partial<Record<keyof PullResults, Partial<Record<Key, Summary>>>>,
): string {
  const cells = measures.map(({ key, title, limit }) => {
    const [ours, theirs] = [forgeline?.[key], gitea?.[key]];
    const ratio = ours && theirs && ours.median / theirs.median;
    const [shown, met] = ratio === undefined ? ["", undefined] : [`${figure(ratio)}×`, ratio <= limit];
    return [`${title}, CPU ms`, withSpread(ours), withSpread(theirs), shown, `${figure(limit)}×`, outcome(met)];
  });
  return table(["Measure", "forgeline", "Gitea", "forgeline ÷ Gitea", "At most", "Result"], cells);
}

/** The pull request rows as parts of a Markdown page. */
export function pullsReport(results: PullResults, { commits, merges, rounds }: PullOptions): string[] {
  return [
    `## Pull requests, with ${figure(commits)} commits`,
    `The median of ${rounds} rounds of ${merges} merges, ± half their range.`,
    tableAgainstGitea(rows, results),
    ...graphqlTable(results.forgeline),
  ];
}
