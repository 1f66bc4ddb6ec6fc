import { get, type PageRoute } from "../route.ts";
import { blamePage } from "./blame.tsx";
import { entryPage } from "./browse.tsx";
import { rawFile, sourceArchive } from "./downloads.ts";
import { historyPage } from "./history.tsx";
import { homePage } from "./home.tsx";
import { branchesPage, tagsPage } from "./refs.tsx";
import { latestRelease, releasePage, releasesPage } from "./releases.tsx";

export const routes: PageRoute[] = [
  get("/:owner/:repo", homePage),
  get("/:owner/:repo/tree/:place{.+}", entryPage),
  get("/:owner/:repo/blob/:place{.+}", entryPage),
  get("/:owner/:repo/raw/:place{.+}", rawFile),
  get("/:owner/:repo/blame/:place{.+}", blamePage),
  get("/:owner/:repo/commits", historyPage),
  get("/:owner/:repo/commits/:place{.+}", historyPage),
  get("/:owner/:repo/archive/:file{.+}", sourceArchive),
  get("/:owner/:repo/branches", branchesPage),
  get("/:owner/:repo/tags", tagsPage),
  get("/:owner/:repo/releases", releasesPage),
  get("/:owner/:repo/releases/latest", latestRelease),
  get("/:owner/:repo/releases/tag/:tag{.+}", releasePage),
];
