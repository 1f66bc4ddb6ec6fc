import { BookMarked, CircleDot, CirclePlay, Code, GitPullRequest, Lock, Settings, Shield, Tag } from "lucide";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { PageRepo, RepoTab } from "../context.ts";
import type { Html } from "../route.ts";
import { Icon, type IconNode } from "./icon.tsx";
import { Layout, type LayoutProps } from "./layout.tsx";
import { Avatar, type Person, StateTag } from "./text.tsx";

export interface Tab {
  label: string;
  href: string;
  icon?: IconNode;
  count?: number;
  current?: boolean;
}

/** `label` names the row for screen readers. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): Html {
  return (
    <nav class="tab-row" aria-label={label}>
      {tabs.map(({ label, href, icon, count, current }) => (
        <a href={href} aria-current={current ? "page" : undefined}>
          {icon && <Icon of={icon} />}
          {label}
          {count !== undefined && <span class="counter">{count.toLocaleString("en")}</span>}
        </a>
      ))}
    </nav>
  );
}

const repoTabs: Record<RepoTab, Tab> = {
  code: { label: "Code", href: "", icon: Code },
  issues: { label: "Issues", href: "/issues", icon: CircleDot },
  pulls: { label: "Pull requests", href: "/pulls", icon: GitPullRequest },
  actions: { label: "Actions", href: "/actions", icon: CirclePlay },
  releases: { label: "Releases", href: "/releases", icon: Tag },
  security: { label: "Security", href: "/security", icon: Shield },
  settings: { label: "Settings", href: "/settings/hooks", icon: Settings },
};

/** A whole page of a repository. Its name is added to the title. */
export function RepoFrame({ repo, tab, title, ...layout }: LayoutProps & { repo: PageRepo; tab?: RepoTab }): Html {
  const tabs = repo.tabs.map((name) => ({
    ...repoTabs[name],
    href: repo.path + repoTabs[name].href,
    current: name === tab,
  }));
  const banner = (
    <>
      <div class="banner-title">
        <Icon of={repo.private ? Lock : BookMarked} class="muted" />
        <span>
          <a href={accountPath(repo.owner.login)}>{repo.owner.login}</a> <span class="muted">/</span>{" "}
          <a href={repo.path} class="has-text-weight-semibold">
            {repo.name}
          </a>
        </span>
        <StateTag>{repo.visibility}</StateTag>
        {repo.archived && <StateTag tone="warning">archived</StateTag>}
        {repo.parent && (
          <span class="muted is-size-7">
            forked from <a href={accountPath(repo.parent.full_name)}>{repo.parent.full_name}</a>
          </span>
        )}
      </div>
      <Tabs label="Repository" tabs={tabs} />
    </>
  );
  return (
    <Layout {...layout} title={title === repo.full_name ? title : `${title} · ${repo.full_name}`} banner={banner} />
  );
}

/** A whole page of a user or an organization. */
export function AccountFrame({ account, tabs = [], ...layout }: LayoutProps & { account: Person; tabs?: Tab[] }): Html {
  const banner = (
    <>
      <div class="banner-title">
        <Avatar of={account} size={28} />
        <a href={accountPath(account.login)} class="has-text-weight-semibold">
          {account.login}
        </a>
      </div>
      {tabs.length > 0 && <Tabs label="Account" tabs={tabs} />}
    </>
  );
  return <Layout {...layout} banner={banner} />;
}
