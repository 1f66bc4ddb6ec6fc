import { conversationRoutes } from "../issues/forms.ts";
import { get, type PageRoute, post } from "../route.ts";
import { checksPage } from "./checks.tsx";
import { commitsPage } from "./commits.tsx";
import { conversationPage } from "./conversation.tsx";
import { forms } from "./forms.ts";
import { createPull, leadToComparison, refusedPullPage } from "./new-pull.tsx";

const pull = "/:owner/:repo/pull/:number{[0-9]+}";

export const routes: PageRoute[] = [
  get("/:owner/:repo/pull/new", leadToComparison),
  get("/:owner/:repo/pull/new/:branch{.+}", leadToComparison),
  post("/:owner/:repo/pull/create", createPull, { show: refusedPullPage }),
  get(pull, conversationPage),
  get(`${pull}/commits`, commitsPage),
  get(`${pull}/checks`, checksPage),
  ...conversationRoutes("pull", conversationPage),
  ...Object.entries(forms).map(([end, handler]) => post(`${pull}/${end}`, handler, { show: conversationPage })),
];
