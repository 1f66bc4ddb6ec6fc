import type { Schemas } from "@forgeline/contract";
import type { Child } from "hono/jsx";
import { Blocks, BookMarked, KeyRound, UserRound, Users } from "lucide";
import { accountPath, pagePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { AccountFrame, EmptyState, ListBox, type Person, type Tab, UserLink, usePage } from "../ui/index.ts";

export const teamPath = (org: string, slug: string): string =>
  pagePath(`/orgs/${org}/teams/${encodeURIComponent(slug)}`);
export const appPath = (slug: string): string => pagePath(`/apps/${slug}`);

export const installationsPath = ({ login, type }: Pick<Schemas["SimpleUser"], "login" | "type">): string =>
  pagePath(type === "Organization" ? `/organizations/${login}/settings/installations` : "/settings/installations");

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
  return tabs.map((tab) => ({ ...tab, current: tab.label === current }));
}

export const ownTabs = ({ login }: Person, current: string): Tab[] =>
  [
    { label: "Repositories", href: accountPath(login), icon: BookMarked },
    { label: "Tokens", href: "/settings/tokens", icon: KeyRound },
    { label: "Apps", href: "/settings/installations", icon: Blocks },
  ].map((tab) => ({ ...tab, current: tab.label === current }));

export function TokensFrame({ title, children }: { title: string; children?: Child }): Html {
  const user = usePage().requireUser();
  return (
    <AccountFrame account={user} tabs={ownTabs(user, "Tokens")} title={title}>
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
