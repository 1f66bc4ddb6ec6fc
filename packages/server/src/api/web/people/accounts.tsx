import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { BookMarked, Bot, Building2, FileCode, Ghost, Link, Mail, MapPin } from "lucide";
import { NotFound } from "../../../kernel/errors.ts";
import { ghost, userFields } from "../../../modules/accounts/index.ts";
import { callerRole, membersOf } from "../../../modules/orgs/index.ts";
import { repoFields, reposOwnedBy } from "../../../modules/repos/index.ts";
import type { PageContext } from "../context.ts";
import { userGistsPath } from "../gists/frame.tsx";
import { readRows } from "../paging.ts";
import type { Html } from "../route.ts";
import {
  AccountFrame,
  Avatar,
  EmptyState,
  ExternalLink,
  Icon,
  Layout,
  ListBox,
  Pagination,
  RepoSummary,
  SearchField,
  StateTag,
  Time,
  UserLink,
} from "../ui/index.ts";
import { FollowList, Follows, loadFollowButton, loadFollowList } from "./follows.tsx";
import { appPath, Fact, orgTabs, ownTabs, PeopleList, searchText } from "./parts.tsx";

interface ProfileProps {
  account: Schemas["User"];
  social?: Schemas["SocialAccount"][];
  children?: Child;
}

function Profile({ account, social = [], children }: ProfileProps): Html {
  const { name, login, bio, company, location, email, blog } = account;
  const facts = [
    [Building2, company],
    [MapPin, location],
    [Mail, email],
  ] as const;
  return (
    <div class="profile">
      <div class="profile-head">
        <Avatar of={account} size={72} />
        <div>
          <h1 class="title is-4 mb-1">
            <bdi>{name || login}</bdi>
          </h1>
          <div class="cluster">
            <StateTag>{account.type.toLowerCase()}</StateTag>
            {account.site_admin && <StateTag tone="info">site administrator</StateTag>}
          </div>
        </div>
      </div>
      {bio && <p dir="auto">{bio}</p>}
      {children}
      <ul class="muted">
        {facts.map(
          ([icon, text]) =>
            text && (
              <li>
                <Icon of={icon} /> <bdi>{text}</bdi>
              </li>
            ),
        )}
        {[blog, ...social.map(({ url }) => url)].map(
          (url) =>
            url && (
              <li>
                <Icon of={Link} /> <ExternalLink href={url} />
              </li>
            ),
        )}
        {account.type === "User" && (
          <li>
            <Icon of={FileCode} /> <a href={userGistsPath(login)}>Gists</a>
          </li>
        )}
        <li>
          Created <Time at={account.created_at} />
        </li>
      </ul>
    </div>
  );
}

async function botPage(page: PageContext, account: Schemas["User"]): Promise<Html> {
  const app = await page.optional("getAppBySlug", { params: { app_slug: account.login.replace(/\[bot\]$/, "") } });
  return (
    <Layout title={account.login} width="narrow">
      <Profile account={account} />
      <ListBox
        empty={
          <EmptyState title="This account is a bot" icon={Bot}>
            {app ? (
              <p>
                It acts for the app{" "}
                <a href={appPath(app.slug)}>
                  <bdi>{app.name}</bdi>
                </a>
                .
              </p>
            ) : (
              "It acts for an app, or for workflows."
            )}
          </EmptyState>
        }
      />
    </Layout>
  );
}

const ghostPage = (): Html => (
  <Layout title={ghost.login} width="narrow">
    <h1 class="title is-4">{ghost.login}</h1>
    <ListBox empty={<EmptyState title="This name stands in for every deleted account" icon={Ghost} />} />
  </Layout>
);

async function repositoryList(page: PageContext, account: Schemas["User"]): Promise<Html> {
  const { db, viewer, view } = await page.admit("listUserRepos", { params: { username: account.login } });
  const text = searchText(page);
  const repos = await readRows(page, (paging) => reposOwnedBy(db, viewer.visibility, account.id, text, paging));
  return (
    <div>
      <div class="spread mb-4">
        <h2 class="title is-5">
          Repositories <span class="counter">{repos.total}</span>
        </h2>
        <SearchField label="Find a repository" />
      </div>
      <ListBox empty={<EmptyState title={text ? "No repository matches" : "No repositories"} icon={BookMarked} />}>
        {repos.rows.map((repo) => (
          <RepoSummary repo={repoFields(repo, view, null)} />
        ))}
      </ListBox>
      <Pagination of={repos} />
    </div>
  );
}

export async function accountPage(page: PageContext): Promise<Html> {
  const params = { username: page.param("login") };
  const account = await page.optional("getUser", { params });
  if (!account && params.username === ghost.login) return ghostPage();
  if (!account) throw new NotFound();
  if (account.type === "Bot") return botPage(page, account);

  const follows = await loadFollowList(page, account);
  const main = follows ? <FollowList {...follows} /> : await repositoryList(page, account);
  const isOrg = account.type === "Organization";
  const isOwn = account.id === page.user?.id;
  const query = { per_page: 100 };
  const orgs = isOrg
    ? []
    : (isOwn && (await page.optional("listOwnOrgs", { query }))) || (await page.get("listUserOrgs", { params, query }));
  const current = follows ? "" : "Repositories";
  const tabs = isOrg ? await orgTabs(page, account.login, current) : isOwn ? await ownTabs(page, current) : [];
  const social = isOrg ? [] : await page.get("listUserSocialAccounts", { params });
  const button = await loadFollowButton(page, account);
  return (
    <AccountFrame account={account} tabs={tabs} title={account.login}>
      <div class="with-profile">
        <div>
          <Profile account={account} social={social}>
            <Follows account={account} button={button} />
          </Profile>
          {orgs.length > 0 && (
            <Fact title="Organizations">
              {orgs.map((org) => (
                <p>
                  <UserLink user={org} avatar />
                </p>
              ))}
            </Fact>
          )}
        </div>
        {main}
      </div>
    </AccountFrame>
  );
}

export async function peoplePage(page: PageContext): Promise<Html> {
  const { db, org, viewer, view } = await page.admit("listOrgMembers", { params: { org: page.param("org") } });
  const filter = { onlyPublic: !callerRole(org, viewer), role: "all", text: searchText(page) } as const;
  const members = await readRows(page, (paging) => membersOf(db, org.id, filter, paging));
  const tabs = await orgTabs(page, org.login, "People");
  return (
    <AccountFrame account={userFields(org, view)} tabs={tabs} title={`People · ${org.login}`}>
      <div class="spread mb-4">
        <h1 class="title is-4">
          People <span class="counter">{members.total}</span>
        </h1>
        <SearchField label="Find a member" />
      </div>
      <PeopleList
        people={members.rows.map((member) => userFields(member, view))}
        empty={filter.text ? "No member matches" : "No members to show"}
        header={filter.onlyPublic && <p>Only those who made their membership public are shown.</p>}
      />
      <Pagination of={members} />
    </AccountFrame>
  );
}
