import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { pageOfList } from "../../../platform/db/paging.ts";
import { presentSocialAccount } from "./presenters.ts";
import { addSocialUrls, removeSocialUrls, socialAccountsOf } from "./social-accounts.ts";

export const listOwnSocialAccounts: Handler<"listOwnSocialAccounts"> = async ({ db, actor, page, view }) =>
  pageReply(pageOfList(await socialAccountsOf(db, actor.id), page), view, presentSocialAccount);

export const listUserSocialAccounts: Handler<"listUserSocialAccounts"> = async ({ db, account, page, view }) =>
  pageReply(pageOfList(await socialAccountsOf(db, account.id), page), view, presentSocialAccount);

export const addSocialAccounts: Handler<"addSocialAccounts"> = async ({ tx, actor, body }) => {
  await addSocialUrls(tx, actor.id, body.account_urls);
  return { status: 201, body: body.account_urls.map((url) => presentSocialAccount({ url })) };
};

export const deleteSocialAccounts: Handler<"deleteSocialAccounts"> = async ({ tx, actor, body }) => {
  await removeSocialUrls(tx, actor.id, body.account_urls);
  return { status: 204 };
};
