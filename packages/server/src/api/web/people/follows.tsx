import type { Schemas } from "@forgeline/contract";
import { Users } from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { isFollowing, reasonNotToFollow } from "../../../modules/accounts/index.ts";
import type { PageContext } from "../context.ts";
import type { Listed } from "../operations.ts";
import type { Html } from "../route.ts";
import { counted, Form, Icon, Pagination, Submit } from "../ui/index.ts";
import { PeopleList } from "./parts.tsx";

type Account = Schemas["User"];
type Button = "follow" | "unfollow" | undefined;

export async function loadFollowButton(page: PageContext, { login }: Account): Promise<Button> {
  const params = { username: login };
  if (!page.user || !(await page.may("followAccount", params))) return undefined;
  const { db, actor, account } = await page.admit("followAccount", { params });
  if (reasonNotToFollow(actor, account)) return undefined;
  return (await isFollowing(db, actor.id, account.id)) ? "unfollow" : "follow";
}

export function Follows({ account, button }: { account: Account; button: Button }): Html {
  const path = accountPath(account.login);
  return (
    <div class="cluster">
      {button && (
        <Form action={`/settings/following/${account.login}`} hidden={{ intent: button }}>
          <Submit kind="plain" small>
            {button === "follow" ? "Follow" : "Unfollow"}
          </Submit>
        </Form>
      )}
      <a href={`${path}?tab=followers`}>
        <Icon of={Users} /> {counted(account.followers, "follower")}
      </a>
      {account.type === "User" && (
        <span>
          · <a href={`${path}?tab=following`}>{counted(account.following, "following", "following")}</a>
        </span>
      )}
    </div>
  );
}

const lists = {
  followers: { operation: "listUserFollowers", title: "Followers", empty: "No followers yet" },
  following: { operation: "listUserFollowing", title: "Following", empty: "Not following anyone yet" },
} as const;

interface FollowListProps {
  tab: keyof typeof lists;
  people: Listed<Schemas["SimpleUser"][]>;
}

/** Undefined unless the page's `tab` asks for one. */
export async function loadFollowList(page: PageContext, { login }: Account): Promise<FollowListProps | undefined> {
  const tab = page.choice("tab", ["repositories", "followers", "following"]);
  if (tab === "repositories") return undefined;
  return { tab, people: await page.list(lists[tab].operation, { params: { username: login } }) };
}

export const FollowList = ({ tab, people }: FollowListProps): Html => (
  <div>
    <h2 class="title is-5">{lists[tab].title}</h2>
    <PeopleList people={people.body} empty={lists[tab].empty} />
    <Pagination of={people} />
  </div>
);

export async function changeFollowing(page: PageContext): Promise<Response> {
  const params = { username: page.param("login") };
  await page.send(page.field("intent") === "unfollow" ? "unfollowAccount" : "followAccount", { params });
  return page.redirect(accountPath(params.username));
}
