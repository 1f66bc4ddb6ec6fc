import { z } from "zod";
import { section } from "../platform/input-document.ts";
import { files, listOf, name, names, oneOf, permissions, role, text, truth } from "./fields.ts";
import { tokenSchema } from "./tokens.ts";

// These keys are part of the product's interface. Each is described in docs/seed.md.

const user = section({
  login: name,
  name: text.optional(),
  email: name.optional(),
  site_admin: truth.optional(),
  suspended: truth.optional(),
});

const enterprise = section({
  slug: name,
  name: text.optional(),
  admins: names,
  organizations: names,
  teams: listOf(section({ name, members: names })),
  roles: listOf(section({ name, description: text.optional(), permissions: names })),
});

const team = section({
  name,
  description: text.optional(),
  privacy: oneOf(["closed", "secret"]).default("closed"),
  maintainers: names,
  members: names,
  repositories: z.record(z.string(), role).default({}),
});

const organization = section({
  login: name,
  name: text.optional(),
  description: text.optional(),
  owners: z.array(name).min(1, "An organization needs an owner."),
  members: names,
  public_members: names,
  default_repository_permission: oneOf(["none", "read", "write", "admin", "pull", "push"]).default("read"),
  teams: listOf(team),
});

const repository = section({
  full_name: name.pipe(z.string().regex(/^[^/]+\/[^/]+$/, "Expected owner/name.")),
  description: text.optional(),
  homepage: text.optional(),
  private: truth.optional(),
  archived: truth.optional(),
  topics: listOf(
    name.pipe(z.string().regex(/^[a-z0-9][a-z0-9-]{0,49}$/i, "Expected at most 50 letters, digits and hyphens.")),
  ),
  default_branch: name.optional(),
  files: files.default({}),
  branches: z.record(z.string(), files.nullable()).default({}),
  tags: z.record(z.string(), name).default({}),
  collaborators: z.record(z.string(), role).default({}),
});

const app = section({
  slug: name,
  name: text.optional(),
  owner: name,
  permissions: permissions.default({}),
  installations: listOf(section({ account: name, repositories: z.array(name).optional() })),
});

const oauthApp = section({ name, owner: name, client_id: name, client_secret: name });

export const seedSchema = section({
  users: listOf(user),
  enterprises: listOf(enterprise),
  organizations: listOf(organization),
  repositories: listOf(repository),
  apps: listOf(app),
  oauth_apps: listOf(oauthApp),
  tokens: listOf(tokenSchema),
});

export type Seed = z.infer<typeof seedSchema>;
