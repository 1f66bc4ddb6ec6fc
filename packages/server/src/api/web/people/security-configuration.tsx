import { found } from "../../../kernel/errors.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { inWords } from "../runs/states.tsx";
import { AccountFrame, ListBox, Pagination, StateTag } from "../ui/index.ts";
import { orgTabs } from "./parts.tsx";

export async function configurationPage(page: PageContext): Promise<Html> {
  const params = { org: page.param("org"), configuration_id: page.number("id") };
  const configuration = found(await page.optional("getSecurityConfiguration", { params }));
  const { id, target_type, name, description, url, html_url, created_at, updated_at, ...settings } = configuration;
  const org = await page.get("getOrg", { params: { org: params.org } });
  const query = { before: page.query.get("before") ?? undefined, after: page.query.get("after") ?? undefined };
  const repos = await page.list("listConfiguredRepos", { params, query });
  return (
    <AccountFrame account={org} tabs={await orgTabs(page, org.login)} title={`${name} · ${org.login}`}>
      <h1 class="title is-4 mb-1">
        <bdi>{name}</bdi>
      </h1>
      <p class="muted mb-4">
        A security configuration. <bdi>{description}</bdi>
      </p>
      <div class="box-grid">
        <ListBox header="Settings">
          {Object.entries(settings).map(
            ([setting, value]) =>
              typeof value === "string" && (
                <div class="spread">
                  <span class="sentence">{inWords(setting)} </span>
                  <StateTag tone={value === "enabled" || value === "enforced" ? "success" : "neutral"}>
                    {inWords(value)}
                  </StateTag>
                </div>
              ),
          )}
        </ListBox>
        <div>
          <ListBox header="Repositories" empty={<p class="list-row muted">No repository uses it.</p>}>
            {repos.body.map(({ status, repository }) => (
              <div class="spread">
                <a href={accountPath(repository.full_name)}>{repository.full_name}</a>
                <StateTag>{status}</StateTag>
              </div>
            ))}
          </ListBox>
          <Pagination of={repos} />
        </div>
      </div>
    </AccountFrame>
  );
}
