import { emptyTree } from "../format.ts";
import { streamGit } from "../program/run.ts";
import { splitOutput } from "../program/split-output.ts";
import { requireRecentGit } from "../program/version.ts";
import type { Workspace } from "../program/workspace.ts";
import { diffOptions } from "./diff.ts";

export interface AuthoredCommit {
  sha: string;
  email: string;
  /** The author's, in seconds. It is 0 if git cannot read it. */
  time: number;
  /** The author's time zone, in seconds east of UTC. */
  offset: number;
  isMerge: boolean;
  /** It has the same files as its only parent. */
  isEmpty: boolean;
}

export interface LineCounts {
  additions: number;
  deletions: number;
}

// Fixed columns: the commit, its tree and its parents. Git pads one parent with a space, and cuts several with dots.
const format = "%H%T%<(41,trunc)%P%ad %ae";
const columns = { tree: 40, parent: 80, mergeMark: 120, author: 121, end: 421 };
const env = { GIT_FLUSH: "0" };

/** The newest `limit` commits in the history of `tip`. */
export async function authoredCommits(workspace: Workspace, tip: string, limit: number): Promise<AuthoredCommit[]> {
  await requireRecentGit();
  const options = ["--no-commit-header", `--format=${format}`, "--date=raw", `--max-count=${limit}`];
  const output = streamGit(workspace, ["rev-list", ...options, "--end-of-options", tip, "--"], {
    env,
    maxMegabytes: 384,
  });
  const commits: (AuthoredCommit & { tree: string; parent: string })[] = [];
  const trees = new Map([["", emptyTree]]);
  for await (const line of splitOutput(output, "\n")) {
    const text = (start: number, end: number): string => line.toString("utf8", start, end);
    const [sha, tree] = [text(0, columns.tree), text(columns.tree, columns.parent)];
    const [, time = 0, zone = 0, email = ""] =
      /^(?:(\d+) ([+-]\d+))? (.*)/s.exec(text(columns.author, columns.end)) ?? [];
    trees.set(sha, tree);
    commits.push({
      sha,
      tree,
      parent: text(columns.parent, columns.mergeMark).trim(),
      email,
      time: Number(time),
      offset: Math.trunc(Number(zone) / 100) * 3600 + (Number(zone) % 100) * 60,
      isMerge: text(columns.mergeMark, columns.author) === ".",
      isEmpty: false,
    });
  }
  for (const commit of commits) commit.isEmpty = trees.get(commit.parent) === commit.tree;
  return commits;
}

/** By commit, the lines that it changes, as `git log --numstat` sums them. Merges are left out. */
export async function changedLines(workspace: Workspace, tip: string): Promise<Map<string, LineCounts>> {
  await requireRecentGit();
  const options = ["--no-merges", "--root", "--find-renames", "--shortstat", "--format=%H"];
  const output = streamGit(workspace, ["log", ...options, "--end-of-options", tip, "--"], { ...diffOptions, env });
  const counts = new Map<string, LineCounts>();
  let sha = "";
  for await (const bytes of splitOutput(output, "\n")) {
    const line = String(bytes);
    const count = (pattern: RegExp): number => Number(pattern.exec(line)?.[1] ?? 0);
    if (line.startsWith(" "))
      counts.set(sha, { additions: count(/(\d+) insertion/), deletions: count(/(\d+) deletion/) });
    else if (line) sha = line;
  }
  return counts;
}
