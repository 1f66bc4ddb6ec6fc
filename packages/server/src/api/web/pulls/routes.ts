import { get, type PageRoute, post } from "../route.ts";
import { createPull, leadToComparison, refusedPullPage } from "./new-pull.tsx";

export const routes: PageRoute[] = [
  get("/:owner/:repo/pull/new", leadToComparison),
  get("/:owner/:repo/pull/new/:branch{.+}", leadToComparison),
  post("/:owner/:repo/pull/create", createPull, { show: refusedPullPage }),
];
