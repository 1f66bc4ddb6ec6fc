import * as z from "zod";
import {
  count,
  flagged,
  login,
  optionalText,
  optionalTime,
  positive,
  reactions,
  refName,
  text,
  times,
} from "../format-parts.ts";

/** An asset's content. The number is the asset's key. */
export const assetPath = /^release-assets\/([^/]+)\/(\d+)$/;

const assetSchema = z.object({
  key: positive,
  uploader: login,
  name: text.regex(/^[\w+@.-]+$/, "An asset cannot have this name."),
  label: optionalText,
  content_type: text,
  size: z.int().positive(),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  download_count: count,
  ...times,
});

export const releaseSchema = z
  .object({
    author: login,
    tag_name: text,
    target_commitish: text,
    name: optionalText,
    body: optionalText,
    draft: flagged,
    prerelease: flagged,
    immutable: flagged,
    make_latest: z.enum(["true", "false", "legacy"]),
    latest: flagged,
    published_at: optionalTime,
    assets: z.array(assetSchema).max(1000),
    reactions,
    ...times,
  })
  .refine(({ draft, published_at }) => draft || published_at, "A release that is not a draft needs a published_at.")
  .refine(({ draft, immutable }) => !(draft && immutable), "A draft cannot be immutable.");

/** A tag that an immutable release has used, whether or not the two still exist. */
export const lockedTagSchema = z.object({ tag: refName });
