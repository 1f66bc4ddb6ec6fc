import * as z from "zod";
import { Invalid } from "../../kernel/errors.ts";
import { repoRoleByAnyName } from "../../modules/access/index.ts";
import { userNamed } from "../../modules/accounts/index.ts";
import { addDefaultLabels } from "../../modules/issues/index.ts";
import {
  changeRepo,
  firstFiles,
  insertRepo,
  normalizeRepoName,
  ownerNamed,
  replaceTopics,
  repoNamed,
  setCollaborator,
  setInitialValues,
} from "../../modules/repos/index.ts";
import { indexRepo } from "../../modules/search/index.ts";
import { loadRepoAdvisories } from "../../modules/security/index.ts";
import { section } from "../../platform/input/input-document.ts";
import type { SeedCursor } from "./cursor.ts";
import { bool, files, listOf, name, oneOf, role, text } from "./fields.ts";
import { defaultBranchOf, seedCommits, storeHistory } from "./history.ts";
import { propertyValue } from "./properties.ts";
import { seedSecretScanning } from "./secret-scanning.ts";
import type { History } from "./sources/read.ts";
import { workKeys } from "./work/schema.ts";

export const repositorySchema = section({
  full_name: name.pipe(z.string().regex(/^[^/]+\/[^/]+$/, "Expected owner/name.")),
  description: text.optional(),
  homepage: text.optional(),
  private: bool.optional(),
  visibility: oneOf(["public", "private", "internal"]).optional(),
  archived: bool.optional(),
  secret_scanning: bool.optional(),
  secret_scanning_push_protection: bool.optional(),
  topics: listOf(
    name.pipe(z.string().regex(/^[a-z0-9][a-z0-9-]{0,49}$/i, "Expected at most 50 letters, digits and hyphens.")),
  ),
  from: name
    .optional()
    .describe("A local git folder or bundle, from this file's folder. It gives the branches and tags."),
  default_branch: name.optional(),
  private_vulnerability_reporting: bool.optional(),
  license_template: name.optional(),
  gitignore_template: name.optional(),
  files: files.default({}),
  branches: z.record(z.string(), files.nullable()).default({}),
  tags: z.record(z.string(), name).default({}),
  dependencies: z.record(z.string(), listOf(name)).default({}),
  collaborators: z.record(z.string(), role).default({}),
  custom_properties: z.record(z.string(), propertyValue).default({}),
  ...workKeys,
});

export type Repository = z.infer<typeof repositorySchema> & {
  /** What `from` holds. */
  history?: History;
};

export async function seedRepository(entry: Repository, cursor: SeedCursor): Promise<void> {
  const { db, now } = cursor;
  const [login = "", name = ""] = entry.full_name.split("/");
  const owner = await ownerNamed(db, login, "full_name");
  // The API would mend the name, but other parts of the seed refer to it as written.
  if (normalizeRepoName(name) !== name) {
    throw new Invalid({
      field: "full_name",
      message: `"${name}" is not a valid name. Did you mean "${normalizeRepoName(name)}"?`,
    });
  }
  const { history } = entry;
  const default_branch = history ? defaultBranchOf(history, entry.default_branch) : entry.default_branch;
  const repo = await insertRepo(db, owner.id, { ...entry, name, default_branch }, now);
  await indexRepo(db, repo);
  await seedSecretScanning(entry, repo, cursor);
  if (entry.private_vulnerability_reporting)
    await (await loadRepoAdvisories()).setPrivateReporting(
      cursor.tx,
      await repoNamed(db, entry.full_name, "full_name"),
      "enabled",
    );
  await addDefaultLabels(db, { repoId: repo.id, now });
  if (history) await storeHistory(cursor.tx, repo, history);
  const starters = await firstFiles(repo, owner, entry);
  await seedCommits({ ...entry, files: { ...starters, ...entry.files } }, repo, owner, cursor);
  await cursor.entries("collaborators", entry.collaborators, async (user, role) =>
    setCollaborator(db, repo, await userNamed(db, user, "login"), repoRoleByAnyName[role]),
  );
  await cursor.entries("custom_properties", entry.custom_properties, (property_name, value) =>
    setInitialValues(db, repo, [{ property_name, value }]),
  );
  if (entry.topics.length > 0) await replaceTopics(cursor.tx, repo, entry.topics);
}

export async function seedArchiving({ full_name, archived }: Repository, { db, now }: SeedCursor): Promise<void> {
  if (archived) await changeRepo(db, (await repoNamed(db, full_name, "full_name")).id, { archived: 1 }, now);
}
