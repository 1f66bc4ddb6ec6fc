import { figure, outcome, table, withSpread } from "../report.ts";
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

/** The pull request rows as parts of a Markdown page. */
export function pullsReport({ forgeline, gitea }: PullResults, { commits, merges, rounds }: PullOptions): string[] {
  const cells = rows.map(({ key, title, limit }) => {
    const [ours, theirs] = [forgeline?.[key], gitea?.[key]];
    const ratio = ours && theirs && ours.median / theirs.median;
    const [shown, met] = ratio === undefined ? ["", undefined] : [`${figure(ratio)}×`, ratio <= limit];
    return [`${title}, CPU ms`, withSpread(ours), withSpread(theirs), shown, `${figure(limit)}×`, outcome(met)];
  });
  return [
    `## Pull requests, with ${figure(commits)} commits`,
    `The median of ${rounds} rounds of ${merges} merges, ± half their range.`,
    table(["Measure", "forgeline", "Gitea", "forgeline ÷ Gitea", "At most", "Result"], cells),
    ...graphqlTable(forgeline),
  ];
}
