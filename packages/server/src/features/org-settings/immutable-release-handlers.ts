import { Invalid } from "../../domain/errors.ts";
import {
  addToSelection,
  removeFromSelection,
  replaceSelection,
  selectedRepos,
} from "../../domain/repositories/selection.ts";
import type { Handler } from "../../http/handler.ts";
import { presentRepo } from "../../http/presenters/repositories.ts";
import { urlOf } from "../../http/view.ts";
import { reachOf, selectionOf, selectionToChange, setReach } from "./immutable-releases.ts";

export const getImmutableReleases: Handler<"getImmutableReleases"> = async ({ db, org, view }) => {
  const reach = await reachOf(db, org);
  const url = reach === "selected" ? urlOf(view, "listImmutableReleaseRepos", { org: org.login }) : undefined;
  return { status: 200, body: { enforced_repositories: reach, selected_repositories_url: url } };
};

export const setImmutableReleases: Handler<"setImmutableReleases"> = async ({ db, viewer, org, body }) => {
  const { enforced_repositories: reach, selected_repository_ids: ids } = body;
  if (reach !== "selected" && ids?.length) {
    const message = 'Repositories can be named only when enforced_repositories is "selected".';
    throw new Invalid({ field: "selected_repository_ids", code: "invalid", message });
  }
  await setReach(db, org, reach);
  if (ids) await replaceSelection(db, viewer.sight, selectionOf(org), ids);
  return { status: 204 };
};

export const listImmutableReleaseRepos: Handler<"listImmutableReleaseRepos"> = async (context) => {
  const { db, viewer, org, page, view } = context;
  const { rows, total } = await selectedRepos(db, viewer.sight, selectionOf(org), page);
  return {
    status: 200,
    body: { total_count: total, repositories: rows.map((repo) => presentRepo(repo, view)) },
    total,
  };
};

export const setImmutableReleaseRepos: Handler<"setImmutableReleaseRepos"> = async ({ db, viewer, org, body }) => {
  await replaceSelection(db, viewer.sight, await selectionToChange(db, org), body.selected_repository_ids);
  return { status: 204 };
};

export const addImmutableReleaseRepo: Handler<"addImmutableReleaseRepo"> = async ({ db, viewer, org, params }) => {
  await addToSelection(db, viewer.sight, await selectionToChange(db, org), params.repository_id);
  return { status: 204 };
};

export const removeImmutableReleaseRepo: Handler<"removeImmutableReleaseRepo"> = async ({
  db,
  viewer,
  org,
  params,
}) => {
  await removeFromSelection(db, viewer.sight, await selectionToChange(db, org), params.repository_id);
  return { status: 204 };
};
