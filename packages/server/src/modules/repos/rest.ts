import { type Handler, handlerWith, pageReply } from "../../kernel/http/handler.ts";
import { pageOfList } from "../../platform/db/paging.ts";
import { permissionNames } from "../access/index.ts";
import { presentTeam } from "../orgs/index.ts";
import { createRepo } from "./create.ts";
import { deleteRepoAsAdmin } from "./delete.ts";
import { editRepo } from "./edit.ts";
import { forkRepo, prepareFork } from "./fork.ts";
import { loadFullRepo } from "./full-repository.ts";
import { presentMinimalRepo, presentPermissions, repoUrl } from "./presenters.ts";
import { teamsOn } from "./teams/queries.ts";
import { replaceTopics } from "./topics.ts";
import * as transfer from "./transfer.ts";

export * from "./list.rest.ts";

export const getRepo: Handler<"getRepo" | "getRepoById"> = async ({ db, repo, view }) => ({
  status: 200,
  body: await loadFullRepo(db, repo, view),
});

export const getRepoById: Handler<"getRepoById"> = getRepo;

export const createOwnRepo: Handler<"createOwnRepo"> = async ({ tx, db, viewer, body, view }) => {
  const repo = await createRepo(tx, viewer, undefined, body);
  return { status: 201, body: await loadFullRepo(db, repo, view), headers: { Location: repoUrl(repo, view) } };
};

export const createOrgRepo: Handler<"createOrgRepo"> = async ({ tx, db, viewer, org, body, view }) => {
  const repo = await createRepo(tx, viewer, org, body);
  return { status: 201, body: await loadFullRepo(db, repo, view), headers: { Location: repoUrl(repo, view) } };
};

export const updateRepo: Handler<"updateRepo"> = async ({ tx, db, viewer, repo, body, view }) => {
  return { status: 200, body: await loadFullRepo(db, await editRepo(tx, viewer, repo, body), view) };
};

export const deleteRepo: Handler<"deleteRepo"> = async ({ tx, viewer, repo }) => {
  await deleteRepoAsAdmin(tx, viewer.visibility, repo);
  return { status: 204 };
};

export const transferRepo: Handler<"transferRepo"> = async ({ tx, viewer, repo, body, view }) => ({
  status: 202,
  body: presentMinimalRepo(await transfer.transferRepo(tx, viewer, repo, body), view),
});

export const createFork: Handler<"createFork"> = handlerWith(
  { heavy: true, prepare: (context) => prepareFork(context, context.repo, context.body) },
  async ({ tx, db, viewer, repo, body, prepared, view }) => ({
    status: 202,
    body: await loadFullRepo(db, await forkRepo(tx, viewer, repo, body, prepared), view),
  }),
);

export const getRepoLanguages: Handler<"getRepoLanguages"> = ({ repo }) => ({
  status: 200,
  body: JSON.parse(repo.languages),
});

export const listRepoTeams: Handler<"listRepoTeams"> = async ({ db, viewer, repo, page, view }) =>
  pageReply(await teamsOn(db, viewer.visibility, repo.id, page), view, (team) => ({
    ...presentTeam(team, repo.owner_login, view),
    permission: permissionNames[team.role],
    permissions: presentPermissions(team.role),
  }));

export const getRepoTopics: Handler<"getRepoTopics"> = ({ repo, page }) => {
  const { rows, total } = pageOfList<string>(JSON.parse(repo.topics), page);
  return { status: 200, body: { names: rows }, total };
};

export const replaceRepoTopics: Handler<"replaceRepoTopics"> = async ({ tx, repo, body }) => ({
  status: 200,
  body: { names: await replaceTopics(tx, repo, body.names) },
});
