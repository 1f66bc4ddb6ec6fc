import { found, NotFound } from "../../kernel/errors.ts";
import type { Context, Handler, Reply } from "../../kernel/http/handler.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { paginate } from "../../platform/db/paging.ts";
import { repoRole } from "../access/index.ts";
import { findAccount } from "../accounts/index.ts";
import { presentRepo } from "../repos/index.ts";
import { showInstallation, showInstallations } from "./installation-presenter.ts";
import { issueInstallationToken } from "./installation-tokens.ts";
import { reachedRepos, removeInstallation, setSuspended } from "./installations.ts";
import { presentApp, presentAppSummary } from "./presenters.ts";
import { countInstallations, findVisibleApp, installationBy, selectInstallations } from "./queries.ts";
import type { Installation } from "./tables.ts";
import { revokeToken } from "./tokens.ts";

export * from "./admin.rest.ts";
export * from "./manifests/rest.ts";
export * from "./user-installations.rest.ts";

export const getApp: Handler<"getApp"> = async ({ db, viewer: { app }, view }) => {
  const owner = found(await findAccount(db, app.owner_id));
  return { status: 200, body: presentApp(app, owner, await countInstallations(db, app), view) };
};

export const getAppBySlug: Handler<"getAppBySlug"> = async ({ db, viewer, params, view }) => {
  const app = found(await findVisibleApp(db, viewer, params.app_slug));
  return { status: 200, body: presentAppSummary(app, found(await findAccount(db, app.owner_id)), view) };
};

export const listInstallations: Handler<"listInstallations"> = async ({ db, viewer: { app }, query, page, view }) => {
  const all = selectInstallations(db).where("app_id", "=", app.id);
  const { rows, total } = await paginate(
    query.since ? all.where("updated_at", ">", normalizeTime(query.since)) : all,
    page,
  );
  return { status: 200, body: await showInstallations(db, rows, view), total };
};

async function installationReply(
  { db, viewer: { app }, view }: Pick<Context<"getInstallation">, "db" | "viewer" | "view">,
  column: "id" | "account_id",
  id: number,
): Promise<Reply<"getInstallation">> {
  return { status: 200, body: await showInstallation(db, await installationBy(db, app, column, id), view) };
}

export const getInstallation: Handler<"getInstallation"> = (context) =>
  installationReply(context, "id", context.params.installation_id);

export const getOrgInstallation: Handler<"getOrgInstallation"> = (context) =>
  installationReply(context, "account_id", context.org.id);

export const getUserInstallation: Handler<"getUserInstallation"> = (context) =>
  installationReply(context, "account_id", context.account.id);

export const getRepoInstallation: Handler<"getRepoInstallation"> = (context) => {
  // Any app sees a public repository, but has a role only where it is installed.
  if (context.repo.role === repoRole.none) throw new NotFound();
  return installationReply(context, "account_id", context.repo.owner_id);
};

const installationInPath = ({ db, viewer, params }: Context<"suspendInstallation">): Promise<Installation> =>
  installationBy(db, viewer.app, "id", params.installation_id);

export const deleteOwnInstallation: Handler<"deleteOwnInstallation"> = async (context) => {
  await removeInstallation(context.tx, await installationInPath(context));
  return { status: 204 };
};

export const suspendInstallation: Handler<"suspendInstallation"> = async (context) => {
  await setSuspended(context.tx, await installationInPath(context), true);
  return { status: 204 };
};

export const unsuspendInstallation: Handler<"unsuspendInstallation"> = async (context) => {
  await setSuspended(context.tx, await installationInPath(context), false);
  return { status: 204 };
};

export const createInstallationToken: Handler<"createInstallationToken"> = async (
  context,
): Promise<Reply<"createInstallationToken">> => {
  const { tx, db, viewer, params, body, view } = context;
  const installation = await installationBy(db, viewer.app, "id", params.installation_id);
  const { token, value, expiresAt, repos } = await issueInstallationToken(tx, viewer.app, installation, body);
  return {
    status: 201,
    body: {
      token: value,
      expires_at: expiresAt,
      permissions: JSON.parse(token.permissions ?? "{}"),
      repository_selection: repos || installation.selected ? "selected" : "all",
      repositories: repos ? repos.map((repo) => presentRepo(repo, view)) : undefined,
    },
  };
};

export const listInstallationRepos: Handler<"listInstallationRepos"> = async ({
  db,
  viewer: { visibility },
  page,
  view,
}) => {
  const { rows, total } = await paginate(reachedRepos(db, visibility), page);
  const limit = visibility.onlyRepoId ?? visibility.onlyReposOfTokenId ?? visibility.onlyReposOfInstallationId;
  const repositories = rows.map((repo) => presentRepo(repo, view));
  const repository_selection = limit === null ? "all" : "selected";
  return { status: 200, body: { total_count: total, repository_selection, repositories }, total };
};

export const revokeInstallationToken: Handler<"revokeInstallationToken"> = async ({ tx, viewer }) => {
  await revokeToken(tx, found(viewer.token?.id));
  return { status: 204 };
};
