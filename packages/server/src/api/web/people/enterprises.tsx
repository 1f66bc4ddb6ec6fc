import { found } from "../../../kernel/errors.ts";
import { accountPath, pagePath } from "../../../kernel/http/page-paths.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Avatar, counted, ExternalLink, Layout, ListBox, Pagination, StateTag } from "../ui/index.ts";
import { PeopleList } from "./parts.tsx";

const maxNames = 500;

function Names({ title, names, pathOf }: { title: string; names: string[]; pathOf: (name: string) => string }): Html {
  return (
    <ListBox
      header={
        <h2 class="has-text-weight-semibold">
          {title} <span class="counter">{names.length}</span>
        </h2>
      }
      empty={<p class="list-row muted">None</p>}
    >
      {names.slice(0, maxNames).map((name) => (
        <a href={pathOf(name)}>
          <bdi>{name}</bdi>
        </a>
      ))}
      {names.length > maxNames && `and ${counted(names.length - maxNames, "other")}`}
    </ListBox>
  );
}

export async function enterprisePage(page: PageContext): Promise<Html> {
  const enterprise = found(await page.optional("getEnterprise", { params: { enterprise: page.param("enterprise") } }));
  const teamPath = (slug: string): string =>
    pagePath(`/enterprises/${enterprise.slug}/teams/${encodeURIComponent(slug)}`);
  return (
    <Layout title={enterprise.name}>
      <div class="profile">
        <div class="profile-head">
          <Avatar of={enterprise} size={72} />
          <div>
            <h1 class="title is-4 mb-1">
              <bdi>{enterprise.name}</bdi>
            </h1>
            <StateTag>enterprise</StateTag>
          </div>
        </div>
        {enterprise.description && <p dir="auto">{enterprise.description}</p>}
        {enterprise.website_url && <ExternalLink href={enterprise.website_url} />}
      </div>
      <div class="box-grid">
        <Names title="Organizations" names={enterprise.organizations} pathOf={accountPath} />
        <Names title="Teams" names={enterprise.teams} pathOf={teamPath} />
        <Names title="Administrators" names={enterprise.admins} pathOf={accountPath} />
      </div>
    </Layout>
  );
}

export async function enterpriseTeamPage(page: PageContext): Promise<Html> {
  const params = { enterprise: page.param("enterprise"), team_slug: page.param("team") };
  const team = found(await page.optional("getEnterpriseTeam", { params }));
  const enterprise = await page.get("getEnterprise", { params: { enterprise: params.enterprise } });
  const members = await page.list("listEnterpriseTeamMembers", { params });
  return (
    <Layout title={`${team.name} · ${enterprise.name}`}>
      <h1 class="title is-4 mb-1">
        <bdi>{team.name}</bdi>
      </h1>
      <p class="muted mb-4">
        A team of{" "}
        <a href={pagePath(`/enterprises/${enterprise.slug}`)}>
          <bdi>{enterprise.name}</bdi>
        </a>
      </p>
      <PeopleList people={members.body} empty="No members" header={counted(members.total ?? 0, "member")} />
      <Pagination of={members} />
    </Layout>
  );
}
