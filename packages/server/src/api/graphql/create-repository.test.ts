import { expect, test } from "vitest";
import { nodeId, parseNodeId } from "../../kernel/http/node-id.ts";
import { graphql } from "../../test-support/graphql.ts";
import { startWorld } from "../../test-support/world.ts";

const mutation = `mutation ($input: CreateRepositoryInput!) {
  createRepository(input: $input) { clientMutationId repository { id nameWithOwner } }
}`;
const create = (world, token, input) =>
  graphql(world, mutation, { token, variables: { input: { name: "sprockets", visibility: "PRIVATE", ...input } } });
const acme = nodeId("O", 5);

test("a repository is created in an organization, with its settings and its team", async () => {
  const world = await startWorld();
  const settings = {
    description: "Toothed",
    homepageUrl: "https://example.com",
    hasWikiEnabled: false,
    hasIssuesEnabled: null,
  };

  const { data } = await create(world, "ada", {
    ownerId: acme,
    teamId: nodeId("T", 5, 2),
    clientMutationId: "7",
    ...settings,
  });

  const rest = await world.must("GET /repos/acme/sprockets", { token: "dee" });
  expect(data.createRepository).toEqual({
    clientMutationId: "7",
    repository: { id: rest.node_id, nameWithOwner: "acme/sprockets" },
  });
  expect(rest).toMatchObject({
    private: true,
    description: "Toothed",
    homepage: "https://example.com",
    has_wiki: false,
    has_issues: true,
  });
});

test.for([undefined, nodeId("U", 2)])("with the owner %s it is the caller's own", async (ownerId) => {
  const { data } = await create(await startWorld(), "bo", { ownerId });

  expect(data.createRepository.repository.nameWithOwner).toBe("bo/sprockets");
});

test.for([
  ["a name that is taken", "bo", { name: "Notes" }, "UNPROCESSABLE", /already exists/],
  ["a name with NUL", "bo", { name: "a\0b" }, "UNPROCESSABLE", /'properties\/name'/],
  ["internal visibility for a user", "ada", { visibility: "INTERNAL" }, "UNPROCESSABLE", /enterprise/],
  ["another user", "bo", { ownerId: nodeId("U", 1) }, "FORBIDDEN", /for ada/],
  ["a stranger's organization", "cy", { ownerId: acme }, "FORBIDDEN", /member/],
  ["an owner that is a repository", "ada", { ownerId: nodeId("R", 5) }, "NOT_FOUND", /global id/],
  ["a broken id", "ada", { ownerId: "O_kgDP" }, "NOT_FOUND", /global id/],
  [
    "a team from elsewhere",
    "cy",
    { ownerId: nodeId("O", 6), teamId: nodeId("T", 5, 1) },
    "UNPROCESSABLE",
    /no such team/,
  ],
  ["a token without the scope", [], {}, "FORBIDDEN", /scopes/],
  ["a private one by public_repo", ["public_repo"], {}, "FORBIDDEN", /repo scope/],
])("%s is refused, and nothing is written", async ([, caller, input, type, message]) => {
  const world = await startWorld();
  const token =
    typeof caller === "string" ? caller : await world.issue({ kind: "classic", user: "bo", scopes: caller });

  const answer = await create(world, token, input);

  expect(answer).toMatchObject({
    data: { createRepository: null },
    errors: [{ type, message: expect.stringMatching(message) }],
  });
  expect(await world.write((db) => db.selectFrom("repos").select("id").execute())).toHaveLength(5);
});

test.for([1, 127, 128, 256, 65_536, 2 ** 32, Number.MAX_SAFE_INTEGER, "é", "a".repeat(40), "a".repeat(300)])(
  "a node id gives back its parts: %#",
  (id) => {
    expect(parseNodeId(nodeId("T", id, id))).toEqual({ prefix: "T", ids: [id, id] });
  },
);
