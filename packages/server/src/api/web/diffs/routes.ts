import { get, type PageRoute, post } from "../route.ts";
import { addCommitComment, commitPage, leadToCommit } from "./commit.tsx";
import { chooseComparison, comparePage } from "./compare.tsx";
import { pullDiffText, pullFilesPage, reviewFiles } from "./pull-files.tsx";
import { changeThread, refusedThreadPage } from "./thread-forms.tsx";

export const routes: PageRoute[] = [
  get("/:owner/:repo/commit/:ref{.+}", commitPage),
  get("/:owner/:repo/commit/:sha{[0-9a-f]{40}}/checks", leadToCommit),
  post("/:owner/:repo/commit/:ref{.+}", addCommitComment, { show: commitPage }),
  get("/:owner/:repo/compare", chooseComparison),
  get("/:owner/:repo/compare/:range{.+}", comparePage),
  get("/:owner/:repo/pull/:number/files.diff", pullDiffText),
  get("/:owner/:repo/pull/:number/files", pullFilesPage),
  post("/:owner/:repo/pull/:number/files", reviewFiles, { show: pullFilesPage }),
  post("/:owner/:repo/pull/:number/threads/:thread/:action", changeThread, { show: refusedThreadPage }),
];
