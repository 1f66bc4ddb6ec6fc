import type { PerDialect } from "@forgeline/contract";

const namesFor = (
  brand: string,
): Record<
  "selectedVersion" | "mediaType" | "requestId" | "acceptedPermissions" | "tokenExpiration" | "version",
  string
> => ({
  version: `X-${brand}-Api-Version`,
  selectedVersion: `X-${brand}-Api-Version-Selected`,
  mediaType: `X-${brand}-Media-Type`,
  requestId: `X-${brand}-Request-Id`,
  acceptedPermissions: `X-Accepted-${brand}-Permissions`,
  tokenExpiration: `${brand}-Authentication-Token-Expiration`,
});

export const brands: PerDialect<string> = { service: "Service", github: "GitHub" };

/** The headers that each dialect spells its own way. */
export const headerNames: PerDialect<ReturnType<typeof namesFor>> = {
  service: namesFor(brands.service),
  github: namesFor(brands.github),
};
