import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { git } from "../git/client.ts";
import { data } from "../git/history.ts";
import { numbers } from "../git/steps.ts";

export interface LargeChange {
  branch: string;
  paths: string[];
  /** By git's diff algorithm, since the servers do not use the same one. */
  addedLines: Record<string, number>;
}

export const filesEach = 100;
const hunksEach = 2;

type Source = { path: string; lines: string[] };

/** Real code, since what highlighting costs depends on it. */
function ownSources(): Source[] {
  const root = fileURLToPath(new URL("../../../../packages/server/src", import.meta.url));
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .sort()
    .map((path) => ({ path: `src/${path}`, lines: readFileSync(join(root, path), "utf8").split("\n") }))
    .filter(({ lines }) => lines.length >= 30 && lines.length <= 400);
}

/** In each place, eight lines take the place of three. The later version is the real file. */
function earlierVersion({ lines }: Source, other: Source): string[] {
  const earlier = [...lines];
  for (const hunk of numbers(hunksEach).reverse()) {
    const at = Math.floor((lines.length * (hunk + 0.5)) / hunksEach) - 4;
    earlier.splice(at, 8, ...other.lines.slice(12 + hunk * 8, 15 + hunk * 8));
  }
  return earlier;
}

/** Fills an empty repository with `main` and some branches. No two change the same file, so no cache serves both. */
export async function makeLargeChanges(folder: string, count: number): Promise<LargeChange[]> {
  const sources = ownSources().slice(0, count * filesEach);
  if (sources.length < count * filesEach) throw new Error(`There are too few source files for ${count} changes.`);
  const write = (path: string, lines: string[]) => [`M 100644 inline ${path}\n`, ...data(lines.join("\n"))];
  const commit = (branch: string) => [
    `commit refs/heads/${branch}\ncommitter Bench <bench@example.com> 1700000000 +0000\n`,
    ...data(`Work on ${branch}\n`),
  ];
  const [stream, branches] = [commit("main"), [] as (string | Buffer)[]];
  const plans = numbers(count).map((index) => {
    const [branch, files] = [`large-${index}`, sources.filter((_, at) => at % count === index)];
    branches.push(...commit(branch), "from refs/heads/main\n");
    for (const [at, file] of files.entries()) {
      const isNew = at % 10 === 0;
      if (!isNew) stream.push(...write(file.path, earlierVersion(file, files[at - 1] ?? file)));
      branches.push(...write(file.path, file.lines));
    }
    return { branch, paths: files.map(({ path }) => path) };
  });
  await git(folder, ["init", "--bare", "--initial-branch=main"]);
  await git(folder, ["fast-import", "--quiet"], [...stream, ...branches]);
  const changes: LargeChange[] = [];
  for (const plan of plans) {
    const addedLines: LargeChange["addedLines"] = {};
    for (const name of ["myers", "histogram"]) {
      const summary = await git(folder, ["diff", `--diff-algorithm=${name}`, "--shortstat", "main", plan.branch]);
      addedLines[name] = Number(/(\d+) insertions/.exec(summary)?.[1]);
    }
    changes.push({ ...plan, addedLines });
  }
  return changes;
}
