import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../domain/errors.ts";
import { orgSettings } from "../../domain/organization-settings.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import { parseSshKey } from "../../domain/ssh-keys/parse.ts";
import { addSshKey } from "../../domain/ssh-keys/table.ts";
import { type Handler, handlerWith, pageReply } from "../../http/handler.ts";
import { presentSshKey } from "../../http/presenters/ssh-keys.ts";
import type { View } from "../../http/view.ts";
import { deleteKey, getKey, type HeldKey, listKeys } from "./store.ts";

const presentDeployKey = (key: HeldKey, repo: Repo, view: View): Schemas["DeployKey"] => ({
  ...presentSshKey(key, view, repo),
  added_by: key.added_by,
});

export const listSshKeys: Handler<"listSshKeys"> = async ({ db, actor, page, view }) =>
  pageReply(await listKeys(db, { user_id: actor.id }, page), view, presentSshKey);

export const createSshKey: Handler<"createSshKey"> = handlerWith(
  { prepare: async ({ body }) => parseSshKey(body.key) },
  async ({ db, actor, body, prepared, view, now }) => {
    const key = await addSshKey(db, prepared, { user_id: actor.id, title: body.title }, now);
    return { status: 201, body: presentSshKey(key, view) };
  },
);

export const getSshKey: Handler<"getSshKey"> = async ({ db, actor, params, view }) => ({
  status: 200,
  body: presentSshKey(await getKey(db, { user_id: actor.id }, params.key_id), view),
});

export const deleteSshKey: Handler<"deleteSshKey"> = async ({ db, actor, params }) => {
  await deleteKey(db, { user_id: actor.id }, params.key_id);
  return { status: 204 };
};

export const listDeployKeys: Handler<"listDeployKeys"> = async ({ db, repo, page, view }) =>
  pageReply(await listKeys(db, { repo_id: repo.id }, page), view, (key) => presentDeployKey(key, repo, view));

export const createDeployKey: Handler<"createDeployKey"> = handlerWith(
  { prepare: async ({ body }) => parseSshKey(body.key) },
  async ({ db, repo, actor, body, prepared, view, now }) => {
    if (!(await orgSettings(db, repo.owner_id)).deploy_keys_enabled_for_repositories)
      throw new Invalid({ field: "key", message: "The organization does not allow deploy keys." });
    const values = { repo_id: repo.id, added_by_id: actor.id, title: body.title, read_only: body.read_only };
    const key = await addSshKey(db, prepared, values, now);
    return { status: 201, body: presentDeployKey({ ...key, added_by: actor.login }, repo, view) };
  },
);

export const getDeployKey: Handler<"getDeployKey"> = async ({ db, repo, params, view }) => ({
  status: 200,
  body: presentDeployKey(await getKey(db, { repo_id: repo.id }, params.key_id), repo, view),
});

export const deleteDeployKey: Handler<"deleteDeployKey"> = async ({ db, repo, params }) => {
  await deleteKey(db, { repo_id: repo.id }, params.key_id);
  return { status: 204 };
};
