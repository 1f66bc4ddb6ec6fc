// Ids mean nothing on another server, so records name each other by number or by key.

const kinds = [
  "milestone",
  "issue",
  "comment",
  "review",
  "thread",
  "review comment",
  "asset",
  "analysis",
  "scan rule",
  "scan alert",
] as const;
export type LinkKind = (typeof kinds)[number];

/** An export maps ids to numbers and keys, and an import maps them back. */
export type Links = Record<LinkKind, Map<number | null, number>>;

export const emptyLinks = (): Links => Object.fromEntries(kinds.map((kind) => [kind, new Map()])) as Links;
