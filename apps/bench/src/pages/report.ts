import { tableAgainstGitea } from "../pulls/report.ts";
import { filesEach } from "./changes.ts";
import type { PageOptions, PageResults } from "./run.ts";

const rows = [
  { key: "first", title: `Show a pull request's ${filesEach} files for the first time`, limit: 1 / 2 },
  { key: "repeated", title: "Show them again", limit: 1 / 2 },
] as const;

export const pagesReport = (results: PageResults, { rounds }: PageOptions): string[] => [
  "## Pages",
  `The median of ${rounds} rounds, ± half their range.`,
  tableAgainstGitea(rows, results),
];
