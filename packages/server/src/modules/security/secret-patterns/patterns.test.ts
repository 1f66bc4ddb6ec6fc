import { expect, test } from "vitest";
import { startWorld } from "../../../test-support/world.ts";

const path = "/orgs/acme/secret-scanning/pattern-configurations";
const entry = (token_type, push_protection_setting = "enabled") => ({ token_type, push_protection_setting });
const change = (world, body) => world.request(`PATCH ${path}`, { token: "ada", body });
const unset = { pattern_config_version: null, provider_pattern_overrides: [], custom_pattern_overrides: [] };

test("a change keeps what it does not name", async () => {
  const world = await startWorld();
  await change(world, {
    provider_pattern_settings: [entry("CLOUD_KEY"), entry("MAIL_KEY"), entry("SENDGRID_API_KEY")],
    custom_pattern_settings: [{ ...entry("cp_1"), custom_pattern_version: "v3" }],
  });

  const { body } = await change(world, {
    provider_pattern_settings: [entry("CLOUD_KEY", "not-set")],
    custom_pattern_settings: [entry("cp_1")],
  });

  expect(await world.must(`GET ${path}`)).toMatchObject({
    pattern_config_version: body.pattern_config_version,
    provider_pattern_overrides: [
      { token_type: "CLOUD_KEY", setting: "not-set" },
      { token_type: "MAIL_KEY", setting: "disabled" },
      { token_type: "SENDGRID_API_KEY", setting: "enabled" },
    ],
    custom_pattern_overrides: [{ token_type: "cp_1", setting: "disabled", custom_pattern_version: "v3" }],
  });
  expect(await world.must(`GET ${path.replace("acme", "globex")}`, { token: "cy" })).toEqual(unset);
});

test("a version is good for one change", async () => {
  const world = await startWorld();
  const from = (pattern_config_version) =>
    change(world, { pattern_config_version, provider_pattern_settings: [entry("CLOUD_KEY")] });

  const version = (await from(null)).body.pattern_config_version;

  expect([await from(null), await from(version), await from(version)].map(({ status }) => status)).toEqual([
    409, 200, 409,
  ]);
});

test.each([[[entry("cp_1"), entry("cp_1")]], [[entry("cp_1", "not-set")]], [[entry("two words")]], [[{}]]])(
  "%j is refused, and nothing is stored",
  async (custom_pattern_settings) => {
    const world = await startWorld();

    expect(
      (await change(world, { provider_pattern_settings: [entry("CLOUD_KEY")], custom_pattern_settings })).status,
    ).toBe(422);
    expect(await world.must(`GET ${path}`)).toEqual(unset);
  },
);
