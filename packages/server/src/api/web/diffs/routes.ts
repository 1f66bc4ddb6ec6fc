import { get, type PageRoute, post } from "../route.ts";
import { pullFilesPage, reviewFiles } from "./pull-files.tsx";
import { changeThread, refusedThreadPage } from "./thread-forms.tsx";

export const routes: PageRoute[] = [
  get("/:owner/:repo/pull/:number/files", pullFilesPage),
  post("/:owner/:repo/pull/:number/files", reviewFiles, { show: pullFilesPage }),
  post("/:owner/:repo/pull/:number/threads/:thread/:action", changeThread, { show: refusedThreadPage }),
];
