import * as z from "zod";
import { isWebUrl } from "../../checks/index.ts";
import { minimizedReasons } from "../../issues/index.ts";
import {
  commentText,
  count,
  flagged,
  login,
  optionalText,
  optionalTime,
  positive,
  reactions,
  sha,
  text,
  time,
  times,
} from "../format-parts.ts";
import { pullSchema } from "./pull-format.ts";

const state = z.enum(["open", "closed"]);
export const stateReason = z.enum(["completed", "not_planned", "duplicate", "reopened"]).nullable();
export const lockReason = z.enum(["off-topic", "too heated", "resolved", "spam"]).nullable();

export const labelSchema = z.object({
  name: text,
  color: z.string().regex(/^[0-9a-f]{6}$/i, "A color is six hexadecimal digits, without #."),
  description: optionalText,
  ...times,
});

export const milestoneSchema = z.object({
  number: positive,
  title: text.min(1),
  description: optionalText,
  state,
  creator: login,
  due_on: optionalTime,
  closed_at: optionalTime,
  ...times,
});

export const issueSchema = z
  .object({
    number: positive,
    author: login,
    /** The slug of the app that acted for the author. */
    via_app: optionalText.default(null),
    title: text,
    body: optionalText,
    state,
    state_reason: stateReason,
    labels: z.array(text),
    assignees: z.array(text),
    mentioned: z.array(text).default([]),
    milestone: positive.nullable().default(null),
    /** The name of one of the owner's issue types. */
    type: optionalText.default(null),
    locked: flagged,
    lock_reason: lockReason.default(null),
    reactions,
    pull: pullSchema.nullable().default(null),
    closed_by: login,
    closed_at: optionalTime,
    ...times,
  })
  .refine(({ state, pull }) => state === "closed" || !pull?.merged_at, "A merged pull request cannot be open.");

export const commentSchema = z.object({
  key: positive.optional(),
  issue: positive,
  minimized_reason: z.enum(minimizedReasons).nullable().default(null),
  via_app: optionalText.default(null),
  ...commentText,
  reactions,
});

export const commitCommentSchema = z.object({
  sha,
  path: optionalText,
  position: count.nullable(),
  line: count.nullable(),
  ...commentText,
  reactions,
});

export const contributorSchema = z.object({ login: text });

export const statusSchema = z.object({
  sha,
  context: text,
  state: z.enum(["error", "failure", "pending", "success"]),
  description: optionalText,
  target_url: optionalText.refine((url) => !url || isWebUrl(url), "must be an http or https URL"),
  creator: login,
  created_at: time,
});
