import { expect, test } from "vitest";
import { listening } from "../../test-support/listening.ts";
import { widgets } from "../../test-support/ref-rules.ts";

test("a release from its draft to its deletion", async () => {
  const { hear, send } = await listening(widgets);
  const { url } = await send(`POST ${widgets}/releases`, { tag_name: "v2", draft: true });
  await send(`POST ${url}/assets?name=a.txt`, "a");
  for (const _ of [1, 2]) await send(`PATCH ${url}`, { name: "Two" });
  expect(await hear("release.created", "release.edited")).toMatchObject([
    { release: { draft: true } },
    { changes: { name: { from: "" } }, release: { name: "Two", assets: [{ name: "a.txt" }] } },
  ]);

  await send(`PATCH ${url}`, { draft: false });
  await hear("create", "push", "release.published", "release.released");
  for (const prerelease of [true, false]) await send(`PATCH ${url}`, { prerelease });
  await hear("release.prereleased", "release.released");
  await send(`POST ${widgets}/releases`, { tag_name: "v1.0.0", prerelease: true });
  await hear("release.created", "release.published", "release.prereleased");

  await send(`DELETE ${widgets}/git/refs/tags/v2`);
  await hear("release.unpublished", "delete", "push");
  await send(`DELETE ${url}`);
  expect(await hear("release.deleted")).toMatchObject([{ release: { assets: [{ name: "a.txt" }] } }]);
});
