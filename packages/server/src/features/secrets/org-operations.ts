// What an organization's secrets add: a visibility and selected repositories. Each factory serves both products.
import { Conflict, Invalid } from "../../domain/errors.ts";
import {
  addToSelection,
  clearSelection,
  removeFromSelection,
  replaceSelection,
  type Selection,
  selectedRepos,
} from "../../domain/repositories/selection.ts";
import { type Context, type Handler, handlerWith } from "../../http/handler.ts";
import { presentRepo } from "../../http/presenters/repositories.ts";
import { loadBoxOpener } from "../../platform/sealed-box.ts";
import { namedSecret, saveSecret, secretsReply } from "./operations.ts";
import { presentOrgSecret } from "./presenters.ts";
import { orgShelf, type Product } from "./shelves.ts";
import { secretsOn, selectionOf } from "./store.ts";

export function listWithVisibility(product: Product): Handler<"listOrgSecrets"> {
  return async ({ db, org, page, view }) =>
    secretsReply(await secretsOn(db, orgShelf(org, product), page), (secret) =>
      presentOrgSecret(secret, product, org, view),
    );
}

export function getWithVisibility(product: Product): Handler<"getOrgSecret"> {
  return async (context) => {
    const secret = await namedSecret(context, orgShelf(context.org, product));
    return { status: 200, body: presentOrgSecret(secret, product, context.org, context.view) };
  };
}

/** Typed by the dependency bot's operation, whose body is the looser of the two. */
export function putWithVisibility(product: Product): Handler<"putOrgBotSecret"> {
  return handlerWith({ prepare: loadBoxOpener }, async (context) => {
    const { db, viewer, org } = context;
    const { visibility, selected_repository_ids: repoIds } = context.body;
    if (visibility !== "selected" && repoIds?.length) {
      const message = 'selected_repository_ids is allowed only when the visibility is "selected".';
      throw new Invalid({ field: "selected_repository_ids", code: "invalid", message });
    }
    const { secret, reply } = await saveSecret(context, orgShelf(org, product), visibility);
    if (visibility !== "selected") await clearSelection(db, selectionOf(secret, org));
    else if (repoIds) await replaceSelection(db, viewer.sight, selectionOf(secret, org), repoIds);
    return reply;
  });
}

export function listSelected(product: Product): Handler<"listOrgSecretRepos"> {
  return async (context) => {
    const { db, viewer, org, page, view } = context;
    const secret = await namedSecret(context, orgShelf(org, product));
    const { rows, total } = await selectedRepos(db, viewer.sight, selectionOf(secret, org), page);
    const repositories = rows.map((repo) => presentRepo(repo, view));
    return { status: 200, body: { total_count: total, repositories }, total };
  };
}

async function selectionToChange(context: Omit<Context<"getOrgSecret">, "body">, product: Product): Promise<Selection> {
  const secret = await namedSecret(context, orgShelf(context.org, product));
  if (secret.visibility === "selected") return selectionOf(secret, context.org);
  throw new Conflict('Repositories can be selected only while the visibility of the secret is "selected".');
}

export function setSelected(product: Product): Handler<"setOrgSecretRepos"> {
  return async (context) => {
    const { db, viewer, body } = context;
    await replaceSelection(db, viewer.sight, await selectionToChange(context, product), body.selected_repository_ids);
    return { status: 204 };
  };
}

function changeOne(product: Product, change: typeof addToSelection): Handler<"addOrgSecretRepo"> {
  return async (context) => {
    const { db, viewer, params } = context;
    await change(db, viewer.sight, await selectionToChange(context, product), params.repository_id);
    return { status: 204 };
  };
}

export const addSelected = (product: Product): Handler<"addOrgSecretRepo"> => changeOne(product, addToSelection);
export const removeSelected = (product: Product): Handler<"removeOrgSecretRepo"> =>
  changeOne(product, removeFromSelection);
