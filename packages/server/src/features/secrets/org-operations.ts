// What an organization's secrets add: a visibility and selected repositories. Each factory serves both products.

import { activeSelection, selectionOf, settleSelection } from "../../domain/held-values/sharing.ts";
import type { Org } from "../../domain/organizations.ts";
import type { Selection } from "../../domain/repositories/selection.ts";
import { type Product, secretKind, secretsOn } from "../../domain/secrets/store.ts";
import { type CommonContext, type Handler, handlerWith } from "../../http/handler.ts";
import type { Locate } from "../../http/selections.ts";
import { loadBoxOpener } from "../../platform/sealed-box.ts";
import { type NamesSecret, namedSecret, saveSecret, secretsReply } from "./operations.ts";
import { presentOrgSecret } from "./presenters.ts";
import { orgShelf } from "./shelves.ts";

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
    const { secret, reply } = await saveSecret(context, orgShelf(org, product), visibility);
    await settleSelection(db, viewer.sight, selectionOf(secretKind, secret, org), secret, repoIds);
    return reply;
  });
}

type LocateSelection = Locate<CommonContext & NamesSecret & { org: Org }, Selection>;

function selectionBy(select: typeof selectionOf): (product: Product) => LocateSelection {
  return (product) => async (context) =>
    select(secretKind, await namedSecret(context, orgShelf(context.org, product)), context.org);
}

export const toRead = selectionBy(selectionOf);
export const toChange = selectionBy(activeSelection);
