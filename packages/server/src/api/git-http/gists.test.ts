import { expect, test } from "vitest";
import { Checkout } from "../../test-support/remotes.ts";

test("a gist clones for anyone, takes its owner's pushes of files, and is kept tidy", async (context) => {
  const local = await Checkout.start(context);
  const { world } = local;
  const { id } = await world.must("POST /gists", { token: "bo", body: { files: { "a.txt": { content: "a\n" } } } });
  const [remote, path] = [`gist/${id}.git`, `/gists/${id}`];
  await local.clone(remote, "");
  const first = await local.commit({ "a.txt": "a\nb\n" });
  const second = await local.commit({ "b.bin": Buffer.of(0xff, 0) });
  const refusal = (token, ref = "main") => local.refused("push", local.url(remote, token), ref);

  expect(await refusal(undefined)).toContain("could not read Username");
  expect(await refusal("ada")).toContain("Only a gist's owner");
  expect(await refusal(await world.issue({ kind: "classic", user: "bo", scopes: ["repo"] }))).toContain("scopes: gist");
  expect(await refusal("bo", "main:other")).toContain("the one branch main");
  await local.git("push", local.url(remote, "bo"));
  expect(await world.must(`GET ${path}`)).toMatchObject({
    files: { "a.txt": { content: "a\nb\n" }, "b.bin": { content: "/wA=", encoding: "base64" } },
    history: [{ version: second }, { version: first, user: { login: "bo" }, change_status: { additions: 1 } }, {}],
  });
  await local.commit({ "folder/c.txt": "c" });
  expect(await refusal("bo")).toContain("cannot have folders");

  await local.git("push", "--force", local.url(remote, "bo"), `${first}:main`);
  expect(await world.must(`GET ${path}/commits`)).toMatchObject([{ version: first }, {}]);
  expect((await world.request(`GET /gist/${id}/raw/${second}/b.bin`)).status).toBe(404);
  await world.must(`PATCH ${path}`, { token: "bo", body: { files: { "a.txt": { filename: "z.txt" } } } });
  for (const _ of ["set aside", "dropped"]) {
    world.advance(8 * 86_400);
    await world.runJobs();
  }
  const fresh = await local.another().clone(remote);
  expect(await fresh.git("show", "HEAD:z.txt")).toBe("a\nb");
  expect(await fresh.refused("fetch", "origin", second)).toContain(second);
  expect(await world.must("GET /users/bo/events", { token: "bo" })).toEqual([]);
});
