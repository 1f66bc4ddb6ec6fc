import type { Child } from "hono/jsx";
import { pagePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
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
  const tabsAt = (path: string) =>
    Object.entries(sections).map(([end, label]) => ({ label, href: `${path}/${end}`, current: end === section }));
  if (page.param("org")) {
    const org = await page.get("getOrg", { params: { org: page.param("org") } });
    const path = pagePath(`/organizations/${org.login}/settings`);
    return {
      path,
      frame: (title, content) => (
        <AccountFrame account={org} tabs={tabsAt(path)} title={title}>
          {content}
        </AccountFrame>
      ),
    };
  }
  const repo = await page.repo();
  const path = `${repo.path}/settings`;
  const frame: Settings["frame"] = (title, content) => (
    <RepoFrame repo={repo} tab="settings" title={title}>
      {repo.tabs.includes("settings") && (
        <div class="mb-5">
          <Tabs label="Settings" tabs={tabsAt(path)} />
        </div>
      )}
      {content}
    </RepoFrame>
  );
  return { path, frame };
}
