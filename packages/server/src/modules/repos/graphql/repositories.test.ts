import { expect, test } from "vitest";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { graphql } from "../../../test-support/graphql.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = nodeId("R", 1);
const mutate = (world, name, input, fields, token = "ada") =>
  graphql(
    world,
    `mutation ($input: ${name[0].toUpperCase()}${name.slice(1)}Input!) { result: ${name}(input: $input) { ${fields} } }`,
    { token, variables: { input } },
  );

test("an owner's list holds what the caller may see, and another user's private ties stay hidden", async () => {
  const world = await startWorld();
  await world.must("PATCH /repos/acme/gadgets", { body: { archived: true } });
  await world.must("POST /repos/acme/widgets/forks", { token: "dee" });
  async function names(token, login, args = "first: 9") {
    const query = `{ repositoryOwner(login: "${login}") { repositories(${args}) { totalCount nodes { nameWithOwner } } } }`;
    const { nodes, totalCount } = (await graphql(world, query, { token })).data.repositoryOwner.repositories;
    expect(totalCount).toBe(nodes.length);
    return nodes.map(({ nameWithOwner }) => nameWithOwner).join(" ");
  }

  expect(await names("bo", "acme", "orderBy: { field: NAME, direction: ASC }")).toBe(
    "acme/gadgets acme/vault acme/widgets",
  );
  expect(await names("cy", "acme")).toBe("acme/widgets acme/gadgets");
  expect(await names("bo", "acme", "privacy: PRIVATE")).toBe("acme/vault");
  expect(await names("bo", "acme", "visibility: PUBLIC, isArchived: false")).toBe("acme/widgets");
  expect(await names("bo", "acme", "affiliations: ORGANIZATION_MEMBER")).toBe("acme/widgets acme/vault");
  expect(await names("dee", "dee")).toBe("globex/lab dee/widgets");
  expect(await names("dee", "dee", "isFork: false, ownerAffiliations: [OWNER, ORGANIZATION_MEMBER]")).toBe(
    "acme/widgets",
  );
  expect(await names("cy", "dee", "ownerAffiliations: [OWNER, COLLABORATOR, ORGANIZATION_MEMBER]")).toBe("dee/widgets");
});

test("a repository has its details, its collaborators and its teams' grants", async () => {
  const world = await startWorld();
  const query = `{ repository(owner: "acme", name: "widgets") {
    licenseInfo { key spdxId } primaryLanguage { name } languages { totalSize edges { size node { name } } }
    viewerPossibleCommitEmails collaborators { edges { permission node { login } } }
    some: collaborators(query: "O EX") { nodes { login } } none: collaborators(query: "%") { totalCount } } }`;
  const bytes = await world.must("GET /repos/acme/widgets/languages");

  const [own, stranger] = [await graphql(world, query), await graphql(world, query, { token: "cy" })];
  const team = await graphql(
    world,
    '{ organization(login: "acme") { team(slug: "docs") { repositories { edges { permission node { name } } } } } }',
  );

  expect(own.data.repository).toEqual({
    licenseInfo: { key: "mit", spdxId: "MIT" },
    primaryLanguage: { name: "TypeScript" },
    languages: { totalSize: bytes.TypeScript, edges: [{ size: bytes.TypeScript, node: { name: "TypeScript" } }] },
    viewerPossibleCommitEmails: expect.arrayContaining(["ada@example.com"]),
    collaborators: {
      edges: Object.entries({ ada: "ADMIN", bo: "WRITE", dee: "TRIAGE" }).map(([login, permission]) => ({
        permission,
        node: { login },
      })),
    },
    some: { nodes: [{ login: "bo" }] },
    none: { totalCount: 0 },
  });
  expect([stranger.data.repository.collaborators, stranger.errors[0].type]).toEqual([null, "FORBIDDEN"]);
  expect(team.data.organization.team.repositories.edges).toEqual([{ permission: "TRIAGE", node: { name: "widgets" } }]);
});

test("a repository is edited, copied, archived and unarchived by those who may", async () => {
  const world = await startWorld();
  const change = (name, input, token) =>
    mutate(
      world,
      name,
      { repositoryId: widgets, ...input },
      "repository { name visibility archivedAt isEmpty }",
      token,
    );

  await change("updateRepository", { description: "New", template: true, hasWikiEnabled: null });
  await change("updateTopics", { topicNames: ["Gears"] });
  const copy = await change("cloneTemplateRepository", {
    ownerId: nodeId("O", 5),
    name: "copy",
    visibility: "INTERNAL",
  });
  const refusals = [await change("archiveRepository", {}, "bo"), await change("updateTopics", { topicNames: ["a b"] })];
  const archived = await change("archiveRepository");
  refusals.push(await change("updateRepository", { description: "Late" }));
  const rest = await world.must("GET /repos/acme/widgets");
  const restored = await change("unarchiveRepository");

  expect(rest).toMatchObject({
    description: "New",
    is_template: true,
    has_wiki: true,
    topics: ["gears"],
    archived: true,
  });
  expect(copy.data.result.repository).toEqual({
    name: "copy",
    visibility: "INTERNAL",
    archivedAt: null,
    isEmpty: false,
  });
  expect(refusals.map(({ errors }) => errors[0].type)).toEqual(["FORBIDDEN", "UNPROCESSABLE", "FORBIDDEN"]);
  expect([archived, restored].map(({ data }) => data.result.repository.archivedAt)).toEqual([rest.updated_at, null]);
});

test("a star is added and removed, and one on a private repository shows only to its readers", async () => {
  const world = await startWorld();
  const star = async (name, starrableId) =>
    (
      await mutate(
        world,
        name,
        { starrableId },
        "starrable { viewerHasStarred stargazerCount stargazers { nodes { login } } }",
        "bo",
      )
    ).data.result.starrable;
  const starred = async (token) =>
    (await graphql(world, '{ user(login: "bo") { starredRepositories { totalCount } } }', { token })).data.user
      .starredRepositories.totalCount;

  expect(await star("addStar", widgets)).toEqual({
    viewerHasStarred: true,
    stargazerCount: 1,
    stargazers: { nodes: [{ login: "bo" }] },
  });
  await star("addStar", nodeId("R", 2));
  expect([await starred("ada"), await starred("cy")]).toEqual([2, 1]);
  expect(await star("removeStar", widgets)).toEqual({
    viewerHasStarred: false,
    stargazerCount: 0,
    stargazers: { nodes: [] },
  });

  await world.must("PUT /repos/acme/widgets/subscription", { token: "cy", body: { ignored: true } });
  const query = '{ repository(owner: "acme", name: "widgets") { viewerSubscription watchers { nodes { login } } } }';
  expect((await graphql(world, query, { token: "cy" })).data.repository).toEqual({
    viewerSubscription: "IGNORED",
    watchers: { nodes: (await world.must("GET /repos/acme/widgets/subscribers")).map(({ login }) => ({ login })) },
  });
});
