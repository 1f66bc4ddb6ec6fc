import { type Handler, handlerWith, pageReply } from "../../../kernel/http/handler.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { addDeployKey, addUserKey, allowsDeployKeys, removeSshKey } from "./keys.ts";
import { parseSshKey } from "./parse.ts";
import { presentDeployKey, presentPublicSshKey, presentSigningKey, presentSshKey } from "./presenters.ts";
import { pageOfSshKeys, sshKeyById } from "./queries.ts";
import { addSigningKey, removeSigningKey, signingKeyOf, signingKeysOf } from "./signing-keys.ts";

export const listSshKeys: Handler<"listSshKeys"> = async ({ db, actor, page, view }) =>
  pageReply(await pageOfSshKeys(db, { user_id: actor.id }, page), view, presentSshKey);

export const createSshKey: Handler<"createSshKey"> = handlerWith(
  { prepare: async ({ body }) => parseSshKey(body.key) },
  async ({ tx, actor, body, prepared, view }) => {
    const key = await addUserKey(tx, actor.id, prepared, { title: body.title });
    return { status: 201, body: presentSshKey(key, view) };
  },
);

export const getSshKey: Handler<"getSshKey"> = async ({ db, actor, params, view }) => ({
  status: 200,
  body: presentSshKey(await sshKeyById(db, { user_id: actor.id }, params.key_id), view),
});

export const deleteSshKey: Handler<"deleteSshKey"> = async ({ tx, actor, params }) => {
  await removeSshKey(tx, { user_id: actor.id }, params.key_id);
  return { status: 204 };
};

export const listDeployKeys: Handler<"listDeployKeys"> = async ({ db, repo, page, view }) => {
  const enabled = await allowsDeployKeys(db, repo);
  return pageReply(await pageOfSshKeys(db, { repo_id: repo.id }, page), view, (key) =>
    presentDeployKey(key, repo, enabled, view),
  );
};

export const createDeployKey: Handler<"createDeployKey"> = handlerWith(
  { prepare: async ({ body }) => parseSshKey(body.key) },
  async ({ tx, repo, actor, viewer, body, prepared, view }) => {
    const key = await addDeployKey(tx, viewer, repo, prepared, body);
    const shown = presentDeployKey({ ...key, added_by: actor.login }, repo, true, view);
    return { status: 201, body: shown, headers: { Location: shown.url } };
  },
);

export const getDeployKey: Handler<"getDeployKey"> = async ({ db, repo, params, view }) => ({
  status: 200,
  body: presentDeployKey(
    await sshKeyById(db, { repo_id: repo.id }, params.key_id),
    repo,
    await allowsDeployKeys(db, repo),
    view,
  ),
});

export const deleteDeployKey: Handler<"deleteDeployKey"> = async ({ tx, repo, params }) => {
  await removeSshKey(tx, { repo_id: repo.id }, params.key_id);
  return { status: 204 };
};

export const listUserSshKeys: Handler<"listUserSshKeys"> = async ({ db, account, page, view }) =>
  pageReply(await pageOfSshKeys(db, { user_id: account.id }, page), view, presentPublicSshKey);

export const listUserSshSigningKeys: Handler<"listUserSshSigningKeys"> = async ({ db, account, page, view }) =>
  pageReply(await paginate(signingKeysOf(db, account.id), page), view, presentSigningKey);

export const listSshSigningKeys: Handler<"listSshSigningKeys"> = async ({ db, actor, page, view }) =>
  pageReply(await paginate(signingKeysOf(db, actor.id), page), view, presentSigningKey);

export const createSshSigningKey: Handler<"createSshSigningKey"> = handlerWith(
  { prepare: async ({ body }) => parseSshKey(body.key) },
  async ({ tx, actor, body, prepared }) => ({
    status: 201,
    body: presentSigningKey(await addSigningKey(tx, actor.id, prepared, body.title)),
  }),
);

export const getSshSigningKey: Handler<"getSshSigningKey"> = async ({ db, actor, params }) => ({
  status: 200,
  body: presentSigningKey(await signingKeyOf(db, actor.id, params.ssh_signing_key_id)),
});

export const deleteSshSigningKey: Handler<"deleteSshSigningKey"> = async ({ tx, db, actor, params }) => {
  await removeSigningKey(tx, await signingKeyOf(db, actor.id, params.ssh_signing_key_id));
  return { status: 204 };
};
