import { expect, test } from "vitest";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

test("the start page lists the repositories that the caller may see", async () => {
  const world = await startWorld({ dialect: "github" });
  const stranger = await visitor(world).get("/");
  expect(stranger.links).toContain("/acme/widgets");
  expect(stranger.html).not.toContain("vault");
  const insider = await (await signIn(world, "ada")).get("/");
  expect(insider.text).toContain("The tangerine plans");
  expect((await world.request("GET /")).body.current_user_url).toBeDefined();
  expect((await world.request("GET /")).body.current_user_url).toBeDefined();
});
