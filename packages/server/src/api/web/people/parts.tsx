import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Blocks, BookMarked, KeyRound, Settings, UserRound, Users } from "lucide";
import { accountPath, pagePath } from "../../../kernel/http/page-paths.ts";
import { mayManageTokens } from "../../../modules/apps/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { AccountFrame, EmptyState, ListBox, type Person, type Tab, UserLink, usePage } from "../ui/index.ts";

export const teamPath = (org: string, slug: string): string =>
  pagePath(`/orgs/${org}/teams/${encodeURIComponent(slug)}`);
export const appPath = (slug: string): string => pagePath(`/apps/${slug}`);

export const installationsPath = ({ login, type }: Pick<Schemas["SimpleUser"], "login" | "type">): string =>
  pagePath(type === "Organization" ? `/organizations/${login}/settings/installations` : "/settings/installations");

/** The access rule of `listUserInstallationRepos` is the same for any id. */
export const anyInstallation = { installation_id: 1 };

/** The tabs of an organization that the caller may open. */
export async function orgTabs(page: PageContext, org: string, current?: string): Promise<Tab[]> {
  const tabs: Tab[] = [
    { label: "Repositories", href: accountPath(org), icon: BookMarked },
    { label: "People", href: pagePath(`/orgs/${org}/people`), icon: UserRound },
  ];
  if (await page.may("listTeams", { org }))
    tabs.push({ label: "Teams", href: pagePath(`/orgs/${org}/teams`), icon: Users });
  if (await page.may("listOrgInstallations", { org }))
    tabs.push({ label: "Apps", href: installationsPath({ login: org, type: "Organization" }), icon: Blocks });
  if (await page.may("listOrgHooks", { org }))
    tabs.push({ label: "Settings", href: pagePath(`/organizations/${org}/settings/hooks`), icon: Settings });
  return tabs.map((tab) => ({ ...tab, current: tab.label === current }));
}

/** The tabs of the caller's own account that their token may open. */
export async function ownTabs(page: PageContext, current: string): Promise<Tab[]> {
  const tabs: Tab[] = [{ label: "Repositories", href: accountPath(page.requireUser().login), icon: BookMarked }];
  if (mayManageTokens(page.viewer)) tabs.push({ label: "Tokens", href: "/settings/tokens", icon: KeyRound });
  if (await page.may("listUserInstallationRepos", anyInstallation))
    tabs.push({ label: "Apps", href: "/settings/installations", icon: Blocks });
  return tabs.map((tab) => ({ ...tab, current: tab.label === current }));
}

export function TokensFrame({ title, tabs, children }: { title: string; tabs: Tab[]; children?: Child }): Html {
  return (
    <AccountFrame account={usePage().requireUser()} tabs={tabs} title={title}>
      {children}
    </AccountFrame>
  );
}

export function PeopleList({ people, empty, header }: { people: Person[]; empty: string; header?: Child }): Html {
  return (
    <ListBox header={header} empty={<EmptyState title={empty} icon={UserRound} />}>
      {people.map((person) => (
        <UserLink user={person} avatar />
      ))}
    </ListBox>
  );
}

/** A part of a sidebar. */
export function Fact({ title, children }: { title: string; children?: Child }): Html {
  return (
    <section class="side-fact">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export const searchText = ({ query }: PageContext): string =>
  (query.get("q") ?? "").replaceAll("\0", "").trim().slice(0, 256);
