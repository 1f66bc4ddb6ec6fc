import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { startWorld } from "../../../test-support/index.ts";
import { putFile, tipOf } from "../../../test-support/merges.ts";
import { everywhere } from "../../../test-support/ref-rules.ts";

const vault = "/repos/acme/vault";

function mutate(world, name, input, fields = "clientMutationId", token = "ada") {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  return graphql(world, `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`, {
    token,
    variables: { input },
  });
}

const commit = async (world, fileChanges, { token = "ada", ...input } = {}) =>
  mutate(
    world,
    "createCommitOnBranch",
    {
      branch: { repositoryNameWithOwner: "acme/vault", branchName: "main" },
      expectedHeadOid: await tipOf(world, vault),
      message: { headline: "Change", body: "Why" },
      fileChanges,
      ...input,
    },
    "commit { oid signature { isValid state wasSignedByGitHub } } ref { target { oid } }",
    token,
  );

const add = (...paths) => ({ additions: paths.map((path) => ({ path, contents: btoa("text") })) });
const refusal = async (answer) => (await answer).errors?.map(({ type, message }) => `${type} ${message}`).join();
const enforce = (world, rule) =>
  world.must("POST /orgs/acme/rulesets", {
    body: { name: rule.type, enforcement: "active", conditions: everywhere, rules: [rule] },
  });

test("a ref is created, moved and deleted as in REST", async () => {
  const world = await startWorld();
  const old = await tipOf(world, vault);
  const oid = await putFile(world, vault, "main", "a", "a");
  const creation = { repositoryId: (await world.must(`GET ${vault}`)).node_id, name: "refs/heads/next", oid };

  const refId = (await mutate(world, "createRef", creation, "ref { id }")).data.createRef.ref.id;

  expect(await refusal(mutate(world, "createRef", creation))).toMatch(/Reference already exists/);
  expect(await refusal(mutate(world, "updateRef", { refId, oid: old }))).toMatch(/not a fast forward/);
  const moved = await mutate(world, "updateRef", { refId, oid: old, force: true }, "ref { target { oid } }");
  expect([moved.data.updateRef.ref.target.oid, await tipOf(world, vault, "next")]).toEqual([old, old]);
  expect(await refusal(mutate(world, "deleteRef", { refId }, undefined, "cy"))).toMatch(/^NOT_FOUND/);
  expect(await refusal(mutate(world, "deleteRef", { refId }))).toBeUndefined();
  expect((await world.request(`GET ${vault}/git/ref/heads/next`, { token: "ada" })).status).toBe(404);
});

test("a commit adds and deletes files, is the caller's, and passes a rule that asks for signatures", async () => {
  const world = await startWorld();
  const parent = await tipOf(world, vault);
  await enforce(world, { type: "required_signatures" });

  const { data } = await commit(world, { ...add("src/a.txt"), deletions: [{ path: "plans.txt" }] });

  const { commit: made, ref } = data.createCommitOnBranch;
  expect(made.signature).toEqual({ isValid: true, state: "VALID", wasSignedByGitHub: true });
  expect(ref.target.oid).toBe(made.oid);
  const stored = await world.must(`GET ${vault}/commits/main`);
  expect(stored).toMatchObject({
    sha: made.oid,
    author: { login: "ada" },
    parents: [{ sha: parent }],
    commit: { message: "Change\n\nWhy", verification: { verified: true } },
  });
  expect(stored.files.map(({ filename, status }) => `${status} ${filename}`)).toEqual([
    "removed plans.txt",
    "added src/a.txt",
  ]);
});

test("a refused commit names its cause, and leaves the branch", async () => {
  const world = await startWorld();
  const stale = await tipOf(world, vault);
  const tip = await putFile(world, vault, "main", "src/a", "a");
  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["repo"] });
  const absent = { repositoryNameWithOwner: "acme/vault", branchName: "absent" };

  for (const [changes, input, cause] of [
    [add("b"), { expectedHeadOid: stale }, /Expected branch to point to/],
    [add("b", "b"), {}, /more than once/],
    [add("../b"), {}, /not one that git accepts/],
    [add("src"), {}, /is a folder/],
    [{ deletions: [{ path: "src" }] }, {}, /is a folder/],
    [{ deletions: [{ path: "absent" }] }, {}, /does not exist/],
    [{ additions: [{ path: "b", contents: "not base64!" }] }, {}, /Base64/],
    [add("b"), { message: { headline: " " } }, /headline/],
    [add("b"), { branch: absent }, /^NOT_FOUND Branch absent/],
    [add("b"), { token: "cy" }, /^NOT_FOUND Could not resolve/],
    [add(".github/workflows/ci.yml"), { token: narrow }, /^FORBIDDEN.*`workflow` scope/],
  ])
    expect(await refusal(commit(world, changes, input))).toMatch(cause);
  await enforce(world, { type: "update" });
  expect(await refusal(commit(world, add("b")))).toMatch(/protected ref/);
  expect(await tipOf(world, vault)).toBe(tip);
});
