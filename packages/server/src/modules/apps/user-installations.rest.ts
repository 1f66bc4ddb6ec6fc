import { found } from "../../kernel/errors.ts";
import type { Context, Handler } from "../../kernel/http/handler.ts";
import { paginate } from "../../platform/db/paging.ts";
import { findRepoById, presentRepo } from "../repos/index.ts";
import { showInstallations } from "./installation-presenter.ts";
import {
  addRepoToInstallation,
  findUserInstallation,
  installationsOfUser,
  installationToChange,
  removeRepoFromInstallation,
  reposOfUserIn,
} from "./user-installations.ts";

export const listUserInstallations: Handler<"listUserInstallations"> = async ({ db, viewer, page, view }) => {
  const { rows, total } = await paginate(installationsOfUser(db, viewer.visibility), page);
  return { status: 200, body: { total_count: total, installations: await showInstallations(db, rows, view) }, total };
};

export const listUserInstallationRepos: Handler<"listUserInstallationRepos"> = async ({
  db,
  viewer: { visibility },
  params,
  page,
  view,
}) => {
  const installation = found(await findUserInstallation(db, visibility, params.installation_id));
  const { rows, total } = await paginate(reposOfUserIn(db, visibility, installation), page);
  const repositories = rows.map((repo) => presentRepo(repo, view));
  const repository_selection = installation.selected ? "selected" : "all";
  return { status: 200, body: { total_count: total, repository_selection, repositories }, total };
};

const changeRepos =
  (change: typeof addRepoToInstallation) =>
  async ({ tx, db, actor, viewer, params }: Context<"addInstallationRepo">): Promise<{ status: 204 }> => {
    const repo = found(await findRepoById(db, viewer.visibility, params.repository_id));
    await change(tx, await installationToChange(db, actor.id, params.installation_id, repo), repo);
    return { status: 204 };
  };

export const addInstallationRepo: Handler<"addInstallationRepo"> = changeRepos(addRepoToInstallation);
export const removeInstallationRepo: Handler<"removeInstallationRepo"> = changeRepos(removeRepoFromInstallation);
