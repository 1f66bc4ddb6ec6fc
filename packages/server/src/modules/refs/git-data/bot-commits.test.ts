import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const repo = "/repos/acme/widgets";

async function start() {
  const world = await startWorld();
  const { sha, commit } = await world.must(`GET ${repo}/commits/main`);
  const bot = await world.must("GET /users/deploy-bot[bot]");
  const installation = await world.issue({ kind: "installation", app: "deploy-bot", account: "acme" });
  const create = (fields = {}, token = installation) =>
    world.must(`POST ${repo}/git/commits`, {
      token,
      body: { message: "Update cog", tree: commit.tree.sha, parents: [sha], ...fields },
    });
  return { world, bot, create };
}

test("a bot's commit is signed, and has the address that the bot works out from the host", async () => {
  const { world, bot, create } = await start();
  const { sha, url, author, committer, verification } = await create();
  expect(author.email).toBe(`${bot.id}+deploy-bot[bot]@users.noreply.${new URL(url).hostname}`);
  expect(committer).toEqual(author);
  expect(verification).toMatchObject({ verified: true, reason: "valid" });

  await world.must(`PATCH ${repo}/git/refs/heads/main`, { body: { sha } });
  expect(await world.must(`GET ${repo}/commits?author=deploy-bot[bot]`)).toMatchObject([
    { sha, author: { id: bot.id }, commit: { verification } },
  ]);
  const query = `{ repository(owner: "acme", name: "widgets") {
    object(oid: "${sha}") { ... on Commit { signature { wasSignedByGitHub } } } } }`;
  const { data } = await world.must("POST /graphql", { body: { query } });
  expect(data.repository.object.signature).toEqual({ wasSignedByGitHub: true });
  await world.runJobs();
  expect((await world.must("GET /search/commits?q=cog+author:deploy-bot[bot]")).items).toMatchObject([{ sha }]);
});

test("the server signs neither for a user nor for someone whom a bot names", async () => {
  const { create } = await start();
  const ada = { name: "Ada", email: "ada@example.com" };
  for (const commit of [create({}, "ada"), create({ author: ada }), create({ committer: ada })])
    expect((await commit).verification.reason).toBe("unsigned");
  expect((await create({ signature: "mine" })).verification).toMatchObject({ verified: false });
});

test("another server's no-reply address is not given to the account that has its id here", async () => {
  const { world, bot, create } = await start();
  const ada = await world.must("GET /users/ada");
  for (const name of [`${bot.id}+other[bot]`, `${ada.id}+ada`]) {
    const { sha } = await create({ author: { name: "Other", email: `${name}@users.noreply.example.com` } });
    expect((await world.must(`GET ${repo}/commits/${sha}`)).author).toBeNull();
  }
});
