import { expect, test } from "vitest";
import { serve } from "./test-support.ts";

test("the built program serves the reference, and both contracts beside it", async () => {
  const { url } = await serve(["--memory", "--dialect", "github"]);
  const text = async (path) => (await fetch(url + path)).text();
  expect(/<title>(.*?)<\/title>/.exec(await text("/docs"))?.[1]).toBe("forgeline API reference");
  expect((await text("/docs/openapi.json")).includes("/dependency-bot/secrets")).toBe(true);
  expect((await text("/docs/openapi.github.json")).includes("/dependabot/secrets")).toBe(true);
});
