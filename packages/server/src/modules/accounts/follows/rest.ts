import type { Db } from "../../../kernel/db.ts";
import { NotFound } from "../../../kernel/errors.ts";
import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { type Account, findAccount } from "../accounts.ts";
import { presentUser } from "../presenters.ts";
import { follow, unfollow } from "./follow.ts";
import { isFollowing, listFollows } from "./queries.ts";

export const listOwnFollowers: Handler<"listOwnFollowers"> = async ({ db, actor, page, view }) =>
  pageReply(await listFollows(db, "followers", actor.id, page), view, presentUser);

export const listOwnFollowing: Handler<"listOwnFollowing"> = async ({ db, actor, page, view }) =>
  pageReply(await listFollows(db, "following", actor.id, page), view, presentUser);

export const listUserFollowers: Handler<"listUserFollowers"> = async ({ db, account, page, view }) =>
  pageReply(await listFollows(db, "followers", account.id, page), view, presentUser);

export const listUserFollowing: Handler<"listUserFollowing"> = async ({ db, account, page, view }) =>
  pageReply(await listFollows(db, "following", account.id, page), view, presentUser);

async function check(db: Db, follower: Account, followed: Account | undefined): Promise<{ status: 204 }> {
  if (!followed || !(await isFollowing(db, follower.id, followed.id))) throw new NotFound();
  return { status: 204 };
}

export const checkOwnFollowing: Handler<"checkOwnFollowing"> = ({ db, actor, account }) => check(db, actor, account);

export const checkUserFollowing: Handler<"checkUserFollowing"> = async ({ db, account, params }) =>
  check(db, account, await findAccount(db, params.target_user));

export const followAccount: Handler<"followAccount"> = async ({ tx, account }) => {
  await follow(tx, account);
  return { status: 204 };
};

export const unfollowAccount: Handler<"unfollowAccount"> = async ({ tx, account }) => {
  await unfollow(tx, account);
  return { status: 204 };
};
