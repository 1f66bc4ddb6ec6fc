import { expect, test } from "vitest";
import { addAdvisories, widgetScripting } from "../../../test-support/advisories.ts";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const markup = "<img src=x onerror=alert(1)>";

test("accounts show what the visitor may see, with search and paging", async () => {
  const world = await startWorld();
  await world.must("PATCH /user", { token: "bo", body: { name: markup, bio: markup, blog: "javascript:alert(1)" } });
  const [ada, nobody] = [await signIn(world, "ada"), visitor(world)];

  const profile = await nobody.get((await world.must("GET /users/bo")).html_url);
  expect(profile.text).toContain(markup);
  expect(profile.html).not.toMatch(/<img src=x|href="javascript/);
  expect(profile.links).toEqual(expect.arrayContaining(["/bo/notes", "/acme"]));

  expect((await ada.get("/acme")).text).toContain("tangerine");
  expect((await nobody.get("/acme")).html).not.toMatch(/tangerine|vault|Teams/);
  expect((await ada.get("/acme?q=ADGE")).links.filter((link) => link.startsWith("/acme/"))).toEqual(["/acme/gadgets"]);
  for (const query of ["q=%25", "q=%00x%00y%00z", "page=2&q=a"])
    expect((await ada.get(`/acme?${query}`)).text).toContain("No repository matches");

  expect((await ada.get("/-/orgs/acme/people?q=de")).text).toMatch(/People 1.*dee/);
  expect((await nobody.get("/-/orgs/acme/people")).text).toMatch(/People 1.*public.*bo$/);
  expect((await nobody.get((await world.must("GET /users/deploy-bot[bot]")).html_url)).links).toContain(
    "/-/apps/deploy-bot",
  );
  expect((await nobody.get("/ghost")).text).toContain("deleted account");
  expect((await nobody.get("/-/apps/workflows")).text).toContain("built in");

  const { login } = await world.must("POST /admin/users", { body: { login: "users", email: "users@example.com" } });
  const { html_url } = await world.must(`GET /users/${login}`);
  expect([html_url, (await nobody.get(html_url)).text]).toEqual([
    "http://forge.test/-/@users",
    expect.stringMatching(/^users/),
  ]);
});

test("an insider's page is, to an outsider, the same as an absent one", async () => {
  const world = await startWorld();
  const [ada, cy] = [await signIn(world, "ada"), await signIn(world, "cy")];
  const team = await world.must("POST /orgs/acme/teams", { body: { name: "Édition", description: markup } });
  const configuration = await world.must("POST /orgs/acme/code-security/configurations", {
    body: { name: "Baseline", description: markup },
  });
  const absent = await cy.get("/-/orgs/acme/teams/absent");
  for (const [address, text] of [
    [team.html_url, markup],
    ["/-/orgs/acme/teams?q=core", "Builds the widgets"],
    ["/-/orgs/acme/teams/core?tab=repositories", "acme/vault"],
    ["/-/orgs/acme/teams/core?tab=teams", "No teams below"],
    [configuration.html_url, markup],
    [(await world.must("GET /ext/enterprises/acme-corp")).html_url, "auditors"],
    [(await world.must("GET /ext/enterprises/acme-corp/teams/auditors")).html_url, "dee"],
    [(await world.must("GET /orgs/acme/installations")).installations[0].html_url, "Uninstall"],
    ["/organizations/acme/settings/installations", "deploy-bot"],
    ["/acme/vault/invitations", "No open invitations"],
  ]) {
    const [inside, outside] = [await ada.get(address), await cy.get(address)];
    expect([address, inside.status, inside.text]).toEqual([address, 200, expect.stringContaining(text)]);
    expect(inside.html).not.toContain(markup);
    expect([address, outside.status, outside.html]).toEqual([address, 404, absent.html]);
  }
});

test("an invitee accepts or declines", async () => {
  const world = await startWorld({ settings: { collaborator_invitations: true } });
  const invite = () => world.must("PUT /repos/acme/vault/collaborators/cy", { body: { permission: "pull" } });
  const reads = async () => (await world.request("GET /repos/acme/vault", { token: "cy" })).status;
  const cy = await signIn(world, "cy");
  const { html_url } = await invite();
  await (await cy.get(html_url)).submit("Decline");
  expect([await reads(), (await cy.get(html_url)).status]).toEqual([404, 404]);

  await invite();
  const weak = await signIn(world, await world.issue({ kind: "classic", user: "cy", scopes: [] }));
  expect([(await weak.post(html_url, { decision: "accept" })).status, await reads()]).toEqual([404, 404]);
  expect([(await (await cy.get(html_url)).submit("Accept")).path, await reads()]).toEqual(["/acme/vault", 200]);
});

test("an advisory's text stays text", async () => {
  const world = await startWorld();
  await addAdvisories(world, [{ ...widgetScripting, summary: markup, details: `**Upgrade** ${markup}` }]);
  const { text, html } = await visitor(world).get((await world.must(`GET /advisories/${widgetScripting.id}`)).html_url);
  expect(text).toContain(markup);
  expect(html).toContain("<strong>Upgrade</strong>");
  expect(html).not.toMatch(/<img[^>]*onerror/);
});
