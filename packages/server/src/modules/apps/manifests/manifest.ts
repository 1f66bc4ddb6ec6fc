import { isRecord } from "@forgeline/contract";
import * as z from "zod";
import { Invalid } from "../../../kernel/errors.ts";
import { normalizeLogin } from "../../accounts/index.ts";
import type { NewApp } from "../apps.ts";

const text = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .regex(/^[^\0\p{Cs}]*$/u, "It cannot hold NUL or broken Unicode.");

const url = text(2048).refine(
  (value) => /^https?:\/\/[^\s\p{C}]+$/iu.test(value) && URL.canParse(value),
  "Expected an http or https URL.",
);

/** Other keys, such as `setup_on_update`, are dropped. */
const manifestSchema = z.object({
  name: text(255).nullish(),
  url,
  description: text(4096).nullish(),
  public: z.boolean().nullish(),
  redirect_url: url,
  setup_url: url.or(z.literal("")).nullish(),
  callback_urls: z.array(url).max(10).nullish(),
  hook_attributes: z.object({ url, active: z.boolean().optional() }).nullish(),
  default_events: z.array(text(100)).nullish(),
  default_permissions: z.record(z.string(), z.enum(["read", "write", "admin"])).nullish(),
});

export type Manifest = z.infer<typeof manifestSchema>;

const badManifest = (message: string): Invalid => new Invalid({ field: "manifest", code: "invalid", message });

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    throw badManifest('The field "manifest" must hold JSON.');
  }
}

/** `name` is the one that the user chose, in place of the manifest's. */
export function parseManifest(json = "", name?: string): Manifest {
  const value = parseJson(json);
  const { data, error } = manifestSchema.safeParse(name && isRecord(value) ? { ...value, name } : value);
  if (data) return data;
  throw badManifest(
    error.issues.map(({ path, message }) => `${["manifest", ...path].join(".")}: ${message}`).join("; "),
  );
}

export function appIn(manifest: Manifest): NewApp {
  const name = manifest.name?.trim();
  if (!name) throw badManifest("The app needs a name.");
  return {
    slug: normalizeLogin(name),
    name,
    url: manifest.url,
    setup_url: manifest.setup_url || undefined,
    description: manifest.description ?? undefined,
    private: !manifest.public,
    callback_urls: manifest.callback_urls ?? [],
    events: manifest.default_events ?? [],
    permissions: manifest.default_permissions ?? {},
  };
}
