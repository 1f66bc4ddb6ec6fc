export const apiPrefix = "/api/v3";
/** Where clients of a self-hosted server send release assets. Such a path counts as one under `apiPrefix`. */
export const uploadsPrefix = "/api/uploads";
const uploadPath = new RegExp(`^${uploadsPrefix}(?=/(repos/[^/]+/[^/]+|repositories/\\d+)/releases/\\d+/assets$)`);

/** The parts of a request's URL. Nothing in it is percent-decoded. */
export interface Target {
  origin: string;
  prefix: "" | typeof apiPrefix;
  /** As it was asked for, after the prefix. */
  path: string;
  query: string;
  /** What the router matches: `path`, or the path that an alias resolves to. */
  routed: string;
  /** The ids that an alias gave in place of names, by the path parameter that they replace. */
  ids?: Record<string, number>;
}

export function parseTarget(url: string): Target {
  const pathStart = url.indexOf("/", url.indexOf("//") + 2);
  const queryStart = url.indexOf("?", pathStart);
  const sent = queryStart < 0 ? url.slice(pathStart) : url.slice(pathStart, queryStart);
  const whole = sent.startsWith(uploadsPrefix) ? sent.replace(uploadPath, apiPrefix) : sent;
  const prefix = whole === apiPrefix || whole.startsWith(`${apiPrefix}/`) ? apiPrefix : "";
  const path = whole.slice(prefix.length) || "/";
  return {
    origin: url.slice(0, pathStart),
    prefix,
    path,
    query: queryStart < 0 ? "" : url.slice(queryStart + 1),
    routed: path,
  };
}

// Each group is named after the parameter whose value it replaces.
const aliases: [pattern: RegExp, replacement: string][] = [
  [/^\/repositories\/(?<repo>\d{1,15})(?=\/|$)/, "/repos/-/-"],
  [/^\/organizations\/(?<org>\d{1,15})\/team\/(?<team_slug>\d{1,15})(?=\/|$)/, "/orgs/-/teams/-"],
  [/^\/organizations\/(?<org>\d{1,15})(?=\/|$)/, "/orgs/-"],
  [/^\/user\/(?<username>\d{1,15})(?=\/)/, "/users/-"],
];

/** Resolves a path by id, such as `/repositories/1`, to the route by name. Tried only when no route has the path itself. */
export function resolveAlias(target: Target): Target | undefined {
  if (target.ids) return undefined;
  for (const [pattern, replacement] of aliases) {
    const groups = pattern.exec(target.path)?.groups;
    if (!groups) continue;
    const ids = Object.fromEntries(Object.entries(groups).map(([name, id]) => [name, Number(id)]));
    return { ...target, routed: target.path.replace(pattern, replacement), ids };
  }
  return undefined;
}

/** Makes a path or a query a valid part of a URI, without touching the escapes that it has. */
export const escapeUrl = (text: string): string =>
  text.replace(/[^!-~]+|[<>"[\\\]^`{|}]|%(?![0-9a-f]{2})/gi, encodeURIComponent);
