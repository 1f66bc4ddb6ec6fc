import { diffOf, patchOf } from "../../git/diffs/texts.ts";
import type { GitContext } from "../../git/program/context.ts";
import { withWorkspace } from "../../git/program/workspace.ts";
import { diffReply } from "../refs/index.ts";
import type { Pull } from "./tables.ts";

/** The `diff` or the `patch` of a pull request. */
export function pullText<Variant extends "diff" | "patch">(
  context: GitContext,
  { repo_id, base_sha, merge_base_sha, head_sha: to }: Pull,
  variant: Variant,
): ReturnType<typeof diffReply<Variant>> {
  return withWorkspace(context, [repo_id], (workspace) =>
    diffReply(
      variant,
      variant === "diff"
        ? diffOf(workspace, repo_id, { from: merge_base_sha, to })
        : patchOf(workspace, repo_id, { from: base_sha, to }),
    ),
  );
}
