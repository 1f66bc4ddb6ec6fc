import type { Schemas } from "@forgeline/contract";
import type { Handler, Reply } from "../../../kernel/http/handler.ts";
import { displayNameOf, isProtectedByDefault, patternOfTokenType } from "../../secret-scanning/index.ts";
import { changePatterns, patternsOf, versionOf } from "./patterns.ts";
import type { PatternSetting } from "./tables.ts";

function presentPattern({
  kind,
  token_type,
  setting,
  custom_version,
}: PatternSetting): Schemas["SecretPatternOverride"] {
  const slug = kind === "provider" ? patternOfTokenType(token_type) : undefined;
  return {
    token_type,
    slug,
    display_name: slug && displayNameOf(slug),
    custom_pattern_version: kind === "custom" ? custom_version : undefined,
    default_setting: slug && isProtectedByDefault(slug) ? "enabled" : "disabled",
    // What the server has no pattern for is never refused.
    setting: !slug && setting === "enabled" ? "disabled" : setting,
  };
}

export const getOrgSecretPatterns: Handler<"getOrgSecretPatterns"> = async ({ db, org }) => {
  const patterns = await patternsOf(db, org.id);
  return {
    status: 200,
    body: {
      pattern_config_version: versionOf(patterns),
      provider_pattern_overrides: patterns.filter(({ kind }) => kind === "provider").map(presentPattern),
      custom_pattern_overrides: patterns.filter(({ kind }) => kind === "custom").map(presentPattern),
    },
  };
};

export const updateOrgSecretPatterns: Handler<"updateOrgSecretPatterns"> = async ({
  tx,
  db,
  org,
  body,
}): Promise<Reply<"updateOrgSecretPatterns">> => {
  await changePatterns(tx, org.id, body);
  return { status: 200, body: { pattern_config_version: versionOf(await patternsOf(db, org.id)) ?? undefined } };
};
