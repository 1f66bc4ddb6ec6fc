import { git } from "../git/client.ts";
import { data } from "../git/history.ts";
import { numbers } from "../git/steps.ts";

export interface Change {
  branch: string;
  head: string;
  /** Sorted. */
  paths: string[];
}

export interface Changes {
  changes: Change[];
  /** The tree of the base once they are all merged. */
  mergedTree: string;
}

const [commitsEach, filesPerCommit] = [3, 2];
const filesEach = commitsEach * filesPerCommit;
/** One change in so many has a file that the base changes too, so that lines must be merged. */
const overlapEvery = 4;

/** Long enough that an edit in the middle is far from one at the top. */
async function sourceFiles(folder: string): Promise<string[]> {
  const listing = await git(folder, ["ls-tree", "-r", "--format=%(objectsize) %(path)", "main"]);
  const files = listing.split("\n").map((line) => line.split(" "));
  return files.flatMap(([size, path = ""]) => (Number(size) > 700 && path.endsWith(".ts") ? path : []));
}

function edited(text: string, name: string): string {
  const lines = text.split("\n");
  lines.splice(lines.length >> 1, 2, ...numbers(8).map((line) => `  // Line ${line} of ${name}.`));
  return `${lines.join("\n")}\n`;
}

/** Starts the branches `NAME-0` and so on at `main`, each with files of its own. Then moves `main` by one commit. */
export async function makeChanges(folder: string, name: string, count: number): Promise<Changes> {
  const [start, all] = [await git(folder, ["rev-parse", "main"]), await sourceFiles(folder)];
  // Neighbours in the tree, as in a real change.
  const stride = Math.floor(all.length / count);
  const plans = numbers(count).map((index) => ({
    branch: `${name}-${index}`,
    paths: all.slice(index * stride, index * stride + Math.min(stride, filesEach)).sort(),
  }));
  const stream: (string | Buffer)[] = [];
  function commit(branch: string, isFirst: boolean, files: [path: string, text: string][]): void {
    stream.push(`commit refs/heads/${branch}\ncommitter Bench <bench@example.com> 1700000000 +0000\n`);
    stream.push(...data(`Work on ${branch}\n`), isFirst ? `from ${start}\n` : "");
    for (const [path, text] of files) stream.push(`M 100644 inline ${path}\n`, ...data(text));
  }
  const [onBase, merged]: [[string, string][], [string, string][]] = [[], []];
  for (const [index, { branch, paths }] of plans.entries()) {
    const files: [string, string][] = [];
    for (const path of paths) {
      const text = await git(folder, ["show", `main:${path}`]);
      const top = index % overlapEvery === 0 && path === paths[0] ? `// Before ${branch}.\n` : "";
      if (top) onBase.push([path, `${top}${text}\n`]);
      files.push([path, edited(text, branch)]);
      merged.push([path, top + edited(text, branch)]);
    }
    for (const step of numbers(commitsEach)) commit(branch, step === 0, files.splice(0, filesPerCommit));
  }
  commit("main", true, onBase);
  commit(`merged-${name}`, true, merged);
  await git(folder, ["fast-import", "--quiet"], stream);
  const changes: Change[] = [];
  for (const plan of plans) changes.push({ ...plan, head: await git(folder, ["rev-parse", plan.branch]) });
  return { changes, mergedTree: await git(folder, ["rev-parse", `merged-${name}^{tree}`]) };
}
