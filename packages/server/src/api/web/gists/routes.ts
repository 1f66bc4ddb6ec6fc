import { get, type PageRoute, post } from "../route.ts";
import { addComment, deleteComment, forkGist, gistPage, starGist } from "./gist.tsx";
import { forksPage, revisionsPage, userGistsPage } from "./lists.tsx";

const gist = "/gist/:gist{[0-9a-f]{32}}";

export const routes: PageRoute[] = [
  get("/users/:login/gists", userGistsPage),
  get(gist, gistPage),
  get(`${gist}/:sha{[0-9a-f]{40}}`, gistPage),
  get(`${gist}/revisions`, revisionsPage),
  get(`${gist}/forks`, forksPage),
  post(`${gist}/forks`, forkGist, { show: gistPage }),
  post(`${gist}/star`, starGist, { show: gistPage }),
  post(`${gist}/comments`, addComment, { show: gistPage }),
  post(`${gist}/comments/:comment/delete`, deleteComment, { show: gistPage }),
];
