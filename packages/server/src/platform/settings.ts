import { isIP } from "node:net";
import { z } from "zod";
import { checkDocument, type InputDocument, section } from "./input-document.ts";
import { logLevels } from "./logger.ts";

const figure = (fallback: number): z.ZodDefault<z.ZodInt> => z.int().min(0).default(fallback);

function isAddressOrRange(text: string): boolean {
  const [, address = "", bits = "0"] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

// Each key has a line in docs/running.md.
export const settingsSchema = section({
  log_level: z.enum(logLevels).default("info"),
  max_body_bytes: figure(10 * 2 ** 20),
  cache_megabytes: figure(32),
  external_sign_in: z.enum(["none", "cas", "ldap", "saml"]).default("none"),
  trusted_proxies: z.array(z.string().refine(isAddressOrRange, "Expected an IP address or a CIDR range.")).default([]),
  limits: section({
    status: z.literal([403, 429]).default(403),
    primary: section({
      anonymous: figure(60),
      user: figure(5000),
      app: figure(5000),
      oauth_client: figure(5000),
      workflow: figure(1000),
      enterprise_plan: figure(15_000),
      installation: figure(5000),
      installation_free_size: figure(20),
      installation_step: figure(50),
      installation_cap: figure(12_500),
    }).prefault({}),
  }).prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;

export const readSettings = (document: InputDocument): Settings => checkDocument(document, settingsSchema);
