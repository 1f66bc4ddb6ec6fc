import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";

test("a no-reply address follows a rename, but another server's names nobody here", async () => {
  const world = await startWorld();
  const [cy, dee] = [await world.must("GET /users/cy"), await world.must("GET /users/dee")];
  const commitAs = async (name) => {
    const author = { name, email: `${name}@users.noreply.invalid` };
    const body = { message: "Cog", content: "", author };
    return (await world.must(`PUT ${repo}/contents/${name.replace("+", "-")}`, { body })).commit.sha;
  };
  const [own, foreign] = [await commitAs(`${dee.id}+dee`), await commitAs(`${cy.id}+zed`)];
  await world.must("PATCH /admin/users/dee", { body: { login: "dora" } });
  await world.runJobs();

  expect((await world.must(`GET ${repo}/commits/${own}`)).author.login).toBe("dora");
  expect((await world.must(`GET ${repo}/commits/${foreign}`)).author).toBeNull();
  for (const [login, shas] of Object.entries({ dora: [own], cy: [] })) {
    expect((await world.must(`GET ${repo}/commits?author=${login}`)).map(({ sha }) => sha)).toEqual(shas);
    expect((await world.must(`GET /search/commits?q=cog+author:${login}`)).items.map(({ sha }) => sha)).toEqual(shas);
  }
  const opened = await world.must(`POST ${repo}/issues`, { token: "cy", body: { title: "Hello" } });
  expect(opened.author_association).toBe("NONE");
});
