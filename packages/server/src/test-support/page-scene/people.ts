import { signIn } from "../pages.ts";
import type { World } from "../world.ts";
import { type Addresses, linkOn, orgSettings, post } from "./shared.ts";
import type { Texts } from "./texts.ts";

export async function addPeople(world: World, t: Texts): Promise<Addresses> {
  const profile = {
    name: t.line("Bo Example"),
    bio: t.line("I make things spin."),
    company: t.line("Acme Works"),
    location: t.line("The workshop"),
    blog: t.anyUrl("https://bo.example"),
  };
  await world.must("PATCH /user", { token: "bo", body: profile });
  await post(world, "/user/social_accounts", { account_urls: ["https://mastodon.example/@bo"] }, "bo");
  await world.must("PUT /user/following/bo");
  const ada = await signIn(world, "ada");
  await ada.post("/settings/tokens/new", { name: t.name("Laptop"), scope: "repo" });
  await world.must("PUT /repos/bo/notes/collaborators/ada", { token: "bo" });
  const [team] = await world.must("GET /orgs/acme/teams");
  return {
    user: "/bo",
    followers: "/bo?tab=followers",
    organization: "/acme",
    organizationByPrefix: "/-/orgs/acme",
    repositories: "/-/orgs/acme/repositories",
    people: "/-/orgs/acme/people",
    teams: "/-/orgs/acme/teams",
    team: team.html_url,
    enterprise: "/-/enterprises/acme-corp",
    enterpriseTeam: await linkOn(ada, "/-/enterprises/acme-corp", "/teams/"),
    invitation: "/bo/notes/invitations",
    app: "/-/apps/lint-bot",
    install: "/-/apps/lint-bot/installations/new",
    installForm: `/-/apps/lint-bot/installations/new?target_id=${(await world.must("GET /orgs/globex")).id}`,
    ownInstallations: "/settings/installations",
    ownInstallation: await linkOn(ada, "/settings/installations", "/installations/"),
    installations: `${orgSettings}/installations`,
    installation: await linkOn(ada, `${orgSettings}/installations`, "/installations/"),
    tokens: "/settings/tokens",
    connections: "/settings/connections/applications/dashboard",
    newToken: "/settings/tokens/new",
    newFineGrainedToken: "/settings/tokens/new?kind=fine-grained",
    consent: "/login/oauth/authorize?client_id=dashboard&scope=repo,read:org",
    device: "/login/device",
  };
}

export async function addGists(world: World, t: Texts): Promise<Addresses> {
  const files = {
    [t.fileName("spin.ts")]: { content: `// ${t.line("Once around")}\nspin(widget, 1);\n` },
    "usage.md": { content: t.markdown("Mount the widget first.") },
  };
  const gist = await post(world, "/gists", { description: t.line("Spin a widget"), public: true, files }, "bo");
  await post(world, `/gists/${gist.id}/comments`, { body: t.markdown("Just what I needed.") });
  await post(world, `/gists/${gist.id}/forks`, {});
  return {
    gists: "/-/users/bo/gists",
    gist: gist.html_url,
    gistRevisions: `${gist.html_url}/revisions`,
    gistRevision: `${gist.html_url}/${gist.history[0].version}`,
    gistForks: `${gist.html_url}/forks`,
  };
}
