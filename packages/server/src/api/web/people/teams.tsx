import type { Schemas } from "@forgeline/contract";
import { BookMarked, UserRound, Users } from "lucide";
import { found } from "../../../kernel/errors.ts";
import { userFields } from "../../../modules/accounts/index.ts";
import { presentTeam, teamsOf } from "../../../modules/orgs/index.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import { readRows } from "../paging.ts";
import type { Html } from "../route.ts";
import {
  AccountFrame,
  EmptyState,
  ListBox,
  Pagination,
  RepoSummary,
  SearchField,
  StateTag,
  Tabs,
} from "../ui/index.ts";
import { orgTabs, PeopleList, searchText, teamPath } from "./parts.tsx";

function TeamFacts({ org, team }: { org: string; team: Schemas["Team"] }): Html {
  return (
    <>
      {team.description && (
        <p>
          <bdi>{team.description}</bdi>
        </p>
      )}
      {team.parent && (
        <p class="muted">
          Part of{" "}
          <a href={teamPath(org, team.parent.slug)}>
            <bdi>{team.parent.name}</bdi>
          </a>
        </p>
      )}
    </>
  );
}

function TeamList({ org, teams, empty }: { org: string; teams: Schemas["Team"][]; empty: string }): Html {
  return (
    <ListBox empty={<EmptyState title={empty} icon={Users} />}>
      {teams.map((team) => (
        <>
          <div class="cluster">
            <a class="row-title" href={teamPath(org, team.slug)}>
              <bdi>{team.name}</bdi>
            </a>
            {team.privacy === "secret" && <StateTag>secret</StateTag>}
          </div>
          <TeamFacts org={org} team={team} />
        </>
      ))}
    </ListBox>
  );
}

export async function teamsPage(page: PageContext): Promise<Html> {
  const params = { org: page.param("org") };
  const { db, org, viewer, view } = found(await unlessRefused(page.admit("listTeams", { params })));
  const text = searchText(page);
  const teams = await readRows(page, (paging) => teamsOf(db, viewer.visibility, org.id, paging, text));
  const tabs = await orgTabs(page, org.login, "Teams");
  return (
    <AccountFrame account={userFields(org, view)} tabs={tabs} title={`Teams · ${org.login}`}>
      <div class="spread mb-4">
        <h1 class="title is-4">
          Teams <span class="counter">{teams.total}</span>
        </h1>
        <SearchField label="Find a team" />
      </div>
      <TeamList
        org={org.login}
        teams={teams.rows.map((team) => presentTeam(team, org.login, view))}
        empty={text ? "No team matches" : "No teams"}
      />
      <Pagination of={teams} />
    </AccountFrame>
  );
}

type TeamParams = { org: string; team_slug: string };

const sections = {
  async members(page: PageContext, params: TeamParams): Promise<Html> {
    const members = await page.list("listTeamMembers", { params });
    return (
      <>
        <PeopleList people={members.body} empty="No members" />
        <Pagination of={members} />
      </>
    );
  },
  async repositories(page: PageContext, params: TeamParams): Promise<Html> {
    const repos = await page.list("listTeamRepos", { params });
    return (
      <>
        <ListBox empty={<EmptyState title="No repositories" icon={BookMarked} />}>
          {repos.body.map((repo) => (
            <div class="spread">
              <RepoSummary repo={repo} />
              <StateTag tone="info">{repo.role_name}</StateTag>
            </div>
          ))}
        </ListBox>
        <Pagination of={repos} />
      </>
    );
  },
  async teams(page: PageContext, params: TeamParams): Promise<Html> {
    const teams = await page.list("listChildTeams", { params });
    return (
      <>
        <TeamList org={params.org} teams={teams.body} empty="No teams below this one" />
        <Pagination of={teams} />
      </>
    );
  },
};

export async function teamPage(page: PageContext): Promise<Html> {
  const params = { org: page.param("org"), team_slug: page.param("team") };
  const team = found(await page.optional("getTeam", { params }));
  const org = team.organization;
  const shown = page.choice("tab", ["members", "repositories", "teams"]);
  const section = await sections[shown](page, params);
  const tabs = [
    { name: "members", label: "Members", icon: UserRound, count: team.members_count },
    { name: "repositories", label: "Repositories", icon: BookMarked, count: team.repos_count },
    { name: "teams", label: "Teams", icon: Users },
  ].map(({ name, ...tab }) => ({
    ...tab,
    href: page.withQuery({ tab: name, page: undefined }),
    current: name === shown,
  }));
  return (
    <AccountFrame account={org} tabs={await orgTabs(page, org.login, "Teams")} title={`${team.name} · ${org.login}`}>
      <div class="mb-4">
        <div class="cluster mb-1">
          <h1 class="title is-4 mb-0">
            <bdi>{team.name}</bdi>
          </h1>
          {team.privacy === "secret" && <StateTag>secret</StateTag>}
        </div>
        <TeamFacts org={org.login} team={team} />
      </div>
      <Tabs label="Team" tabs={tabs} />
      {section}
    </AccountFrame>
  );
}
