import { bodySchemaOf, routes, type Schemas } from "@forgeline/contract";
import * as z from "zod";
import { pickOptions } from "../repos/index.ts";
import { hookSchema } from "./automation-format.ts";
import { count, optionalText, text, time, times } from "./format-parts.ts";
import { issueTypesSchema } from "./issue-types.ts";
import { orgPoliciesSchema, repoPoliciesSchema } from "./policy-format.ts";

// The JSON files of an archive, but for the lists in `records/`.
// The export is typed by these schemas, and the import checks against them.
// A key with a default is one that format 1 lacks.

export const archiveVersion = 2;
export const manifestPath = "archive.json";
export const ownerPath = "owner.json";

const off = z.boolean().default(false);
const grantedRole = z.literal([1, 2, 3, 4, 5]);
const options = z
  .custom<Schemas["RepositoryOptions"]>(
    (value) => bodySchemaOf(routes.updateRepo)?.safeParse(value).success,
    "These are not settings that a repository can have.",
  )
  .transform(pickOptions);

const hooks = z.array(hookSchema).max(100).default([]);
const leftOut = z.array(z.object({ what: text, count: z.int().positive(), names: z.array(text) })).default([]);

export const flagsSchema = z.object({
  lock_repositories: off,
  exclude_metadata: off,
  exclude_git_data: off,
  exclude_attachments: off,
  exclude_releases: off,
  exclude_owner_projects: off,
  org_metadata_only: off,
});

/** All that is needed to restore the git data, so every archive has it. */
export const manifestSchema = z.object({
  format_version: z.literal([1, archiveVersion]),
  created_at: time,
  flags: flagsSchema,
  owner: z.object({ login: text, type: z.enum(["User", "Organization"]), admins: z.array(text) }),
  repositories: z
    .array(
      z.object({
        name: text,
        private: z.boolean(),
        internal: off,
        private_fork: off,
        /** An earlier repository of this list, of which it is a fork. */
        parent: optionalText.default(null),
        default_branch: text,
      }),
    )
    .max(1000),
  /** Among the owner, its members and the collaborators. */
  suspended_users: z.array(text).default([]),
});

export const ownerSchema = z.object({
  profile: z.object({
    name: optionalText,
    bio: optionalText,
    company: optionalText,
    blog: optionalText,
    location: optionalText,
    twitter_username: optionalText,
    hireable: z.literal([0, 1]).nullish(),
  }),
  social_accounts: z.array(text).default([]),
  organization: z
    .object({
      default_role: z.union([z.literal(0), grantedRole]),
      members: z.array(z.object({ login: text, role: z.enum(["admin", "member"]), public: z.boolean() })),
      teams: z.array(
        z.object({
          name: text.min(1),
          description: optionalText,
          privacy: z.enum(["secret", "closed"]),
          /** The parent's slug. */
          parent: text.nullish(),
          permission: z.enum(["pull", "push", "admin"]).nullish(),
          muted: z.boolean().optional(),
          members: z.array(z.object({ login: text, role: z.enum(["member", "maintainer"]) })),
        }),
      ),
      policies: orgPoliciesSchema.optional(),
      issue_types: issueTypesSchema.optional(),
      hooks,
    })
    .nullable(),
  left_out: leftOut,
});

export const repositorySchema = z.object({
  description: optionalText,
  homepage: optionalText,
  archived: z.boolean(),
  options,
  topics: z.array(z.string().regex(/^[a-z0-9][a-z0-9-]{0,49}$/)),
  collaborators: z.array(z.object({ login: text, role: grantedRole })),
  teams: z.array(z.object({ slug: text, role: grantedRole })),
  policies: repoPoliciesSchema.optional(),
  hooks,
  immutable_releases: off,
  /** Numbers are never used again, even if what had them is gone. */
  last_issue_number: count.default(0),
  last_milestone_number: count.default(0),
  left_out: leftOut,
  pushed_at: time.nullable(),
  ...times,
});

export type Flags = z.infer<typeof flagsSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type OwnerRecord = z.infer<typeof ownerSchema>;
export type RepositoryRecord = z.infer<typeof repositorySchema>;
export type LeftOut = z.infer<typeof leftOut>[number];
