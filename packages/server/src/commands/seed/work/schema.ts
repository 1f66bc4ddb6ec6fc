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

const otherIssue = name
  .regex(/^([^/#]+\/[^/#]+#|#)?\d{1,9}$/, "Expected an issue, such as 7 or acme/widgets#7.")
  .describe("An issue's number, or one of another repository, as in acme/widgets#7.");

const issue = section({
  ...conversation,
  type: name.optional().describe("The name of one of the organization's issue types."),
  parent: otherIssue.optional(),
  blocked_by: listOf(otherIssue),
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

const ecosystem = oneOf([
  "rubygems",
  "npm",
  "pip",
  "maven",
  "nuget",
  "composer",
  "go",
  "rust",
  "erlang",
  "actions",
  "pub",
  "other",
  "swift",
]);
const creditType = oneOf([
  "analyst",
  "finder",
  "reporter",
  "coordinator",
  "remediation_developer",
  "remediation_reviewer",
  "remediation_verifier",
  "tool",
  "sponsor",
  "other",
]);

const vulnerability = section({
  package: section({ ecosystem, name: name.max(255).optional() }),
  vulnerable_version_range: name.max(255).optional(),
  patched_versions: name.max(255).optional(),
  vulnerable_functions: z.array(name.max(255)).max(20).optional(),
});

const advisory = section({
  ghsa_id: name.regex(/^GHSA(-[a-z0-9]{4}){3}$/, "Expected an id such as GHSA-2c3f-4g5h-6j7m.").optional(),
  summary: name.max(1024),
  description: text.min(1).max(65_535),
  cve_id: name.regex(/^CVE-\d{4}-\d{4,19}$/, "Expected an id such as CVE-2025-12345.").optional(),
  severity: oneOf(["critical", "high", "medium", "low"]).optional(),
  cvss_vector_string: name.max(255).optional(),
  cwe_ids: z
    .array(name.regex(/^(CWE-)?\d{1,9}$/, "Expected an id such as CWE-79."))
    .max(50)
    .optional(),
  vulnerabilities: z.array(vulnerability).max(50).optional(),
  credits: z
    .array(section({ login: name, type: creditType }))
    .max(50)
    .optional(),
  reporter: name.optional().describe("The user who reported it privately."),
  state: oneOf(["triage", "draft", "published", "closed"]).optional(),
});

const scan = section({
  ref: name.optional().describe("A branch or a whole ref. By default the default branch."),
  sarif: z.record(z.string(), z.unknown()).optional().describe("A SARIF 2.1.0 log."),
  file: name.optional().describe("A local SARIF file, from this file's folder."),
  checkout_uri: name.max(1000).optional(),
});

export const workKeys = {
  labels: listOf(label),
  milestones: listOf(milestone),
  issues: listOf(issue),
  pulls: listOf(pull),
  releases: listOf(release),
  security_advisories: listOf(advisory),
  code_scanning: listOf(scan),
};

export type Work = z.infer<z.ZodObject<typeof workKeys>>;
export type Conversation = z.infer<z.ZodObject<typeof conversation>>;
export type AssetEntry = z.infer<typeof asset>;

export const hasWork = (entry: Work): boolean =>
  Object.keys(workKeys).some((key) => entry[key as keyof Work].length > 0);
