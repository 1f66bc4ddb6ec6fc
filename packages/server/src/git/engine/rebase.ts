import { Invalid } from "../../kernel/errors.ts";
import { encodeCommit, encodeSignature, parseCommit, type Signature } from "../format.ts";
import { runGit } from "../program/run.ts";
import { requireRecentGit } from "../program/version.ts";
import type { Workspace } from "../program/workspace.ts";
import { catFile } from "./cat-file.ts";
import { hashObject } from "./hash-object.ts";
import { type Merged, mergeResult, type Sides } from "./merge-result.ts";
import { type Conflicted, mergeLimits, mergeTree } from "./merge-tree.ts";

/** The count is GitHub's. */
const limits = { commits: 100, megabytes: 8 };

function tooMuch(): Invalid {
  const message = `A rebase takes at most ${limits.commits} commits, of ${limits.megabytes} MiB without their files.`;
  return new Invalid({ field: "head", message }, message);
}

/** In the order of `git rebase`. It too leaves out merges, and commits whose patch `base` has already. */
async function commitsToPick(workspace: Workspace, { base, head }: Sides): Promise<string[]> {
  const flags = ["--topo-order", "--reverse", "--no-merges", "--cherry-pick", "--right-only"];
  const command = [
    "rev-list",
    ...flags,
    `--max-count=${limits.commits + 1}`,
    "--end-of-options",
    `${base}...${head}`,
    "--",
  ];
  const shas = String((await runGit(workspace, command, mergeLimits)).output).match(/\w+/g) ?? [];
  if (shas.length > limits.commits) throw tooMuch();
  return shas;
}

/** A late date, so that git finds the stand-in's parent before it walks any further. */
const nobody: Signature = { name: "Stand-in", email: "", time: 4e9, offset: "+0000" };

/** A commit that only steers a merge, and is never stored. */
export const standIn = (workspace: Workspace, tree: string, parents: string[]): Promise<string> =>
  hashObject(workspace, "commit", encodeCommit({ tree, parents, author: nobody, committer: nobody, message: "" }));

/** Git 2.38 cannot be told the merge base. A stand-in that has `tree` and the commit's own parent makes it that parent. */
export async function cherryPick(
  workspace: Workspace,
  tree: string,
  sha: string,
  parents: string[],
): ReturnType<typeof mergeTree> {
  return mergeTree(workspace, await standIn(workspace, tree, parents), sha, { unrelated: parents.length === 0 });
}

/** Keeps the bytes of the author and the message, and so their encoding. A signature would no longer hold. */
function recommit(original: Buffer, tree: string, parent: string, committer: Signature): Buffer {
  const [headers = ""] = original.toString("latin1").split(/\n(?:\n|$)/, 1);
  const kept = (name: string): Buffer => Buffer.from(new RegExp(`\n${name} [^\n]*`).exec(headers)?.[0] ?? "", "latin1");
  const encoding = kept("encoding");
  // Only ASCII reads the same in that encoding.
  const name =
    encoding.length > 0
      ? committer.name
          .normalize("NFKD")
          .replace(/[^ -~]/g, "")
          .trim()
      : committer.name;
  return Buffer.concat([
    Buffer.from(`tree ${tree}\nparent ${parent}`),
    kept("author"),
    Buffer.from(`\ncommitter ${encodeSignature({ ...committer, name: name || committer.email })}`),
    encoding,
    original.subarray(headers.length),
  ]);
}

/**
 * As GitHub's "rebase and merge": makes each of `head`'s commits again on top of `base`, with a new committer. Merges
 * and commits that change nothing are dropped, so the result may be `base` itself. It stops at the first conflict.
 * A dropped merge can hide changes from the diff, so a result whose tree is not `mergedTree` counts as a conflict too.
 */
export async function rebase(
  workspace: Workspace,
  request: Sides & { committer: Signature; mergedTree?: string },
): Promise<Merged | Conflicted> {
  await requireRecentGit();
  const shas = [request.base, ...(await commitsToPick(workspace, request))];
  const [base, ...picks] = (await catFile(workspace, shas, limits.megabytes * 2 ** 20)) ?? [];
  if (!base) throw tooMuch();
  let [tip, tree] = [base.sha, parseCommit(base.content).tree];
  for (const { sha, content } of picks) {
    const picked = await cherryPick(workspace, tree, sha, parseCommit(content).parents);
    if ("conflicts" in picked) return picked;
    if (picked.tree === tree) continue;
    tree = picked.tree;
    tip = await hashObject(workspace, "commit", recommit(content, tree, tip, request.committer));
  }
  if (request.mergedTree && tree !== request.mergedTree) return { conflicts: [] };
  return mergeResult(workspace, request, tip);
}
