import { expect, test } from "vitest";
import { graphql } from "../../test-support/graphql.ts";
import { startWorld } from "../../test-support/index.ts";
import { tipOf } from "../../test-support/merges.ts";

const repo = "/repos/acme/vault";

test("releases show their tags, assets and reactions, and a draft only to those who may push", async () => {
  const world = await startWorld();
  await world.must(`PUT ${repo}/collaborators/cy`, { body: { permission: "pull" } });
  const create = async (body) => {
    const release = await world.must(`POST ${repo}/releases`, { body });
    const asset = await world.must(`POST ${repo}/releases/${release.id}/assets?name=tool.txt`, { body: "tool" });
    return { ...release, asset };
  };
  const [first, draft] = [
    await create({ tag_name: "v1", body: "Notes" }),
    await create({ tag_name: "v2", draft: true }),
  ];
  await graphql(
    world,
    `mutation { addReaction(input: { subjectId: "${first.node_id}", content: HEART }) { __typename } }`,
  );
  const query = `{
    repository(owner: "acme", name: "vault") {
      releases(first: 5) { totalCount nodes { tagName } }
      release(tagName: "v2") { isDraft tag { name } }
      latestRelease { id url description isLatest tag { name } tagCommit { oid } reactions(first: 5) { nodes { content } }
        releaseAssets(first: 5, name: "tool.txt") { nodes { id digest downloadUrl uploadedBy { login } } } }
    }
    nodes(ids: ["${draft.node_id}", "${draft.asset.node_id}"]) { __typename }
  }`;

  const [own, reader] = [(await graphql(world, query)).data, (await graphql(world, query, { token: "cy" })).data];

  const { node_id: id, digest, browser_download_url: downloadUrl } = first.asset;
  expect(own.repository).toEqual({
    releases: { totalCount: 2, nodes: [{ tagName: "v2" }, { tagName: "v1" }] },
    release: { isDraft: true, tag: null },
    latestRelease: {
      id: first.node_id,
      url: first.html_url,
      description: "Notes",
      isLatest: true,
      tag: { name: "v1" },
      tagCommit: { oid: await tipOf(world, repo) },
      reactions: { nodes: [{ content: "HEART" }] },
      releaseAssets: { nodes: [{ id, digest, downloadUrl, uploadedBy: { login: "ada" } }] },
    },
  });
  expect(own.nodes).toEqual([{ __typename: "Release" }, { __typename: "ReleaseAsset" }]);
  expect(reader).toMatchObject({
    repository: { releases: { totalCount: 1, nodes: [{ tagName: "v1" }] }, release: null },
    nodes: [null, null],
  });
});
