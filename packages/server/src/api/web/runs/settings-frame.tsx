import type { Child } from "hono/jsx";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import { orgTabs } from "../people/parts.tsx";
import type { Html } from "../route.ts";
import { AccountFrame, RepoFrame, Tabs } from "../ui/index.ts";

export interface Settings {
  /** The address below which its pages are. */
  path: string;
  frame(title: string, content: Child): Html;
}

const sections = { hooks: "Webhooks", "rules/insights": "Rule results" };

/** The settings of the repository or the organization that the address names. */
export async function settingsOf(page: PageContext, section: keyof typeof sections): Promise<Settings> {
  const tabsAt = (path: string): Html => (
    <div class="mb-5">
      <Tabs
        label="Settings"
        tabs={Object.entries(sections).map(([end, label]) => ({
          label,
          href: `${path}/${end}`,
          current: end === section,
        }))}
      />
    </div>
  );
  if (page.param("org")) {
    const org = await page.get("getOrg", { params: { org: page.param("org") } });
    const [path, tabs] = [pagePath(`/organizations/${org.login}/settings`), await orgTabs(page, org.login, "Settings")];
    return {
      path,
      frame: (title, content) => (
        <AccountFrame account={org} tabs={tabs} title={title}>
          {tabsAt(path)}
          {content}
        </AccountFrame>
      ),
    };
  }
  const repo = await page.repo();
  const path = `${repo.path}/settings`;
  const frame: Settings["frame"] = (title, content) => (
    <RepoFrame repo={repo} tab="settings" title={title}>
      {repo.tabs.includes("settings") && tabsAt(path)}
      {content}
    </RepoFrame>
  );
  return { path, frame };
}
