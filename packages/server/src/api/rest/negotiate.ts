import { apiVersions, type Dialect } from "@forgeline/contract";
import { Refusal } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import { headerNames } from "../../kernel/http/header-names.ts";

export function selectVersion({ request: { headers } }: Call): string {
  const asked = headers.get(headerNames.service.version) ?? headers.get(headerNames.github.version);
  const version = asked ?? apiVersions[0] ?? "";
  if (apiVersions.includes(version)) return version;
  throw new Refusal(
    400,
    `"${version}" is not a supported version. The supported versions are: ${apiVersions.join(", ")}.`,
  );
}

export function askedVariants({ request }: Call): string[] {
  const accept = request.headers.get("accept");
  // Clients that are generated from GitHub's description send the second spelling.
  if (/application\/(sarif\+json|json\+sarif)/.test(accept ?? "")) return ["sarif"];
  if (!accept?.includes("vnd.")) return [];
  return [...accept.matchAll(/vnd\.(?:service|github)(?:\.v3)?\.([a-z-]+)/gi)].map(([, name = ""]) =>
    name.toLowerCase(),
  );
}

/** The vendor media type that was asked for and that the operation declares. Any other `Accept` gets plain JSON. */
export const selectVariant = (call: Call): string | undefined =>
  askedVariants(call).find((variant) => call.route?.replies[`200:${variant}`]);

/** Tells the caller which vendor media type it got. */
export const mediaTypeHeader = (dialect: Dialect, variant: string, contentType: string): string =>
  `${dialect}.v3; param=${variant}${contentType.includes("json") ? "; format=json" : ""}`;
