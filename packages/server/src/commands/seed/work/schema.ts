import * as z from "zod";
import { section } from "../../../platform/input/input-document.ts";
import { bool, files, listOf, name, names, oneOf, text, time } from "../fields.ts";

// A repository's work: its labels, milestones, issues, pull requests and releases. Every seed loads this file, so it
// imports no module.

const body = text.max(65_536);
const labelName = name.max(50);
const state = oneOf(["open", "closed"]).default("open");
const author = name.optional().describe("A user or an app's bot. By default the owner, or an organization's first.");

const label = section({
  name: labelName,
  color: name.transform((color) => color.replace(/^#/, "")).optional(),
  description: text.max(100).optional(),
});

const milestone = section({ title: name.max(255), description: body.optional(), due_on: time.optional(), state });

const conversation = {
  title: name.max(256),
  body: body.optional(),
  author,
  labels: z.array(labelName).max(100).default([]),
  assignees: names,
  milestone: name.optional().describe("The title of one of the repository's milestones."),
  comments: listOf(section({ author, body })),
};

const issue = section({
  ...conversation,
  state,
  state_reason: oneOf(["completed", "not_planned", "duplicate"]).optional(),
});

const line = z.int().min(1).optional();

const review = section({
  author: name,
  state: oneOf(["approved", "changes_requested", "commented"]).default("commented"),
  body: body.optional(),
  comments: listOf(section({ path: name, line, start_line: line, side: oneOf(["LEFT", "RIGHT"]).optional(), body })),
});

const pull = section({
  ...conversation,
  head: name,
  base: name.optional(),
  files: files.default({}).describe("Committed on the head by the author. A new head starts from the base."),
  draft: bool.optional(),
  reviewers: names,
  team_reviewers: names,
  reviews: listOf(review),
  state: oneOf(["open", "closed", "merged"]).default("open"),
  merge_method: oneOf(["merge", "squash", "rebase"]).optional(),
  merged_by: name.optional(),
});

const asset = section({
  name: name.max(255).optional(),
  label: text.max(255).optional(),
  content_type: name
    .max(255)
    .regex(/^[\w.+-]+\/[\w.+-]+(;[ -~]*)?$/, "Expected a media type, such as application/zip.")
    .optional(),
  text: text.optional(),
  file: name.optional().describe("A local file, from this file's folder."),
});

const release = section({
  tag_name: name.max(245),
  target_commitish: name.max(255).optional(),
  name: text.max(255).optional(),
  body: text.max(125_000).optional(),
  author,
  draft: bool.optional(),
  prerelease: bool.optional(),
  assets: listOf(asset),
});

export const workKeys = {
  labels: listOf(label),
  milestones: listOf(milestone),
  issues: listOf(issue),
  pulls: listOf(pull),
  releases: listOf(release),
};

export type Work = z.infer<z.ZodObject<typeof workKeys>>;
export type Conversation = z.infer<z.ZodObject<typeof conversation>>;
export type AssetEntry = z.infer<typeof asset>;

export const hasWork = (entry: Work): boolean =>
  Object.keys(workKeys).some((key) => entry[key as keyof Work].length > 0);
