import { isIP } from "node:net";
import * as z from "zod";
import { hostedCatalogueSchema } from "./hosted-catalogue.ts";
import { checkDocument, type InputDocument, section } from "./input/input-document.ts";
import { logLevels } from "./logger.ts";

const figure = (fallback: number): z.ZodDefault<z.ZodInt> => z.int().min(0).default(fallback);

function isAddressOrRange(text: string): boolean {
  const [, address = "", bits = "0"] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const seconds = (fallback: number): z.ZodDefault<z.ZodNumber> => z.number().positive().max(86_400).default(fallback);

export const slowClientsSchema = section({
  headers_seconds: seconds(60),
  stall_seconds: seconds(120),
  idle_seconds: seconds(5),
});

// Each key has a line in docs/running.md, or for `limits` in docs/operating.md.
export const settingsSchema = section({
  log_level: z.enum(logLevels).default("info"),
  max_body_bytes: figure(10 * 2 ** 20),
  max_upload_bytes: figure(2 ** 30),
  max_asset_bytes: figure(2 * 2 ** 30),
  max_push_bytes: figure(2 ** 30),
  max_push_unpacked_bytes: figure(16 * 2 ** 30),
  slow_clients: slowClientsSchema.prefault({}),
  cache_megabytes: figure(128),
  git_cache_megabytes: figure(1024),
  pages: z.boolean().default(true),
  advisories: z.boolean().default(true),
  migration_storage: z.boolean().default(true),
  collaborator_invitations: z.boolean().default(false),
  search_time_budget_ms: figure(2000),
  metrics_token: z
    .string()
    .regex(/^[!-~]{16,}$/, "Expected 16 or more ASCII characters, without spaces.")
    .optional(),
  drain_seconds: z.number().min(0).max(3600).default(0),
  stop_grace_seconds: z.number().min(0).max(3600).default(5),
  poll_interval_seconds: figure(60),
  feed_lag_seconds: figure(0),
  external_sign_in: z.enum(["none", "cas", "ldap", "saml"]).default("none"),
  trusted_proxies: z.array(z.string().refine(isAddressOrRange, "Expected an IP address or a CIDR range.")).default([]),
  runner_downloads: z
    .array(
      section({
        os: z.string(),
        architecture: z.string(),
        download_url: z.url({ protocol: /^https?$/ }),
        filename: z.string(),
        sha256_checksum: z.string().optional(),
      }),
    )
    .default([]),
  webhooks: section({
    timeout_seconds: z.number().positive().max(300).default(10),
    log_days: z.int().min(1).max(3650).default(3),
    allow_loopback: z.boolean().optional(),
    allowed_networks: z
      .array(z.string().refine(isAddressOrRange, "Expected an IP address or a CIDR range."))
      .default([]),
  }).prefault({}),
  hosted_runners: hostedCatalogueSchema.prefault({}),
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
      search: figure(30),
      search_anonymous: figure(10),
      lfs: figure(3000),
      lfs_anonymous: figure(300),
    }).prefault({}),
    secondary: section({
      concurrent_requests: figure(100),
      endpoint_points: figure(900),
      read_points: figure(1),
      write_points: figure(5),
      cpu_seconds: figure(90),
      graphql_points: figure(2000),
      graphql_cpu_seconds: figure(60),
      content_per_minute: figure(80),
      content_per_hour: figure(500),
    }).prefault({}),
    ban: section({ after_refusals: figure(0), seconds: z.int().min(1).default(3600) }).prefault({}),
    max_callers: z.int().min(1).default(50_000),
    save_seconds: z.int().min(1).max(3600).default(30),
  }).prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;

export const readSettings = (document: InputDocument): Settings => checkDocument(document, settingsSchema);
