import { Invalid } from "../../domain/errors.ts";
import type { Org } from "../../domain/organizations.ts";
import { replaceSelection } from "../../domain/repositories/selection.ts";
import type { Handler } from "../../http/handler.ts";
import { addSelected, listSelected, removeSelected, setSelected } from "../../http/selections.ts";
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

export const listImmutableReleaseRepos: Handler<"listImmutableReleaseRepos"> = listSelected(({ org }: { org: Org }) =>
  selectionOf(org),
);
export const setImmutableReleaseRepos: Handler<"setImmutableReleaseRepos"> = setSelected(selectionToChange);
export const addImmutableReleaseRepo: Handler<"addImmutableReleaseRepo"> = addSelected(selectionToChange);
export const removeImmutableReleaseRepo: Handler<"removeImmutableReleaseRepo"> = removeSelected(selectionToChange);
