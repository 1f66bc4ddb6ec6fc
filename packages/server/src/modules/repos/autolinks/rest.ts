import type { Schemas } from "@forgeline/contract";
import type { Handler } from "../../../kernel/http/handler.ts";
import type { Autolink } from "../tables.ts";
import { addAutolink, autolinkOf, autolinksOf, removeAutolink } from "./autolinks.ts";

const present = ({ repo_id: _, ...autolink }: Autolink): Schemas["Autolink"] => ({
  ...autolink,
  is_alphanumeric: autolink.is_alphanumeric === 1,
});

export const listAutolinks: Handler<"listAutolinks"> = async ({ db, repo }) => ({
  status: 200,
  body: (await autolinksOf(db, repo.id)).map(present),
});

export const createAutolink: Handler<"createAutolink"> = async ({ tx, repo, body }) => ({
  status: 201,
  body: present(await addAutolink(tx, repo.id, body)),
});

export const getAutolink: Handler<"getAutolink"> = async ({ db, repo, params }) => ({
  status: 200,
  body: present(await autolinkOf(db, repo.id, params.autolink_id)),
});

export const deleteAutolink: Handler<"deleteAutolink"> = async ({ tx, db, repo, params }) => {
  await removeAutolink(tx, await autolinkOf(db, repo.id, params.autolink_id));
  return { status: 204 };
};
