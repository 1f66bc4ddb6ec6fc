import { get, type PageRoute, post } from "../route.ts";
import { conversationRoutes } from "./forms.ts";
import { issuePage, orGone } from "./issue.tsx";
import { labelPage, labelsPage } from "./labels.tsx";
import { listPage } from "./list.tsx";
import { milestonePage, milestonesPage } from "./milestones.tsx";
import { newIssuePage, openIssue } from "./new-issue.tsx";

export const routes: PageRoute[] = [
  get(
    "/:owner/:repo/issues",
    orGone((page) => listPage(page, false)),
  ),
  get("/:owner/:repo/pulls", (page) => listPage(page, true)),
  get("/:owner/:repo/issues/new", orGone(newIssuePage)),
  post("/:owner/:repo/issues/new", openIssue, { show: orGone(newIssuePage) }),
  get("/:owner/:repo/issues/:number", issuePage),
  ...conversationRoutes("issues", issuePage),
  get("/:owner/:repo/labels", labelsPage),
  get("/:owner/:repo/labels/:name{.+}", labelPage),
  get("/:owner/:repo/milestones", milestonesPage),
  get("/:owner/:repo/milestone/:number", milestonePage),
];
