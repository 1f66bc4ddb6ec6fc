import * as z from "zod";
import { isRegularFile, treeMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { readSmallObjects } from "../../git/objects.ts";
import { branchRef, type GitRepo, readRef } from "../../git/refs.ts";
import { findEntry, treeReader } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { textDocument } from "../../platform/input/yaml-document.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { UserError } from "../../platform/user-error.ts";

// The Markdown templates and the `config.yml` in `.github/ISSUE_TEMPLATE`, on the default branch. A file that is not
// valid is left out, as on GitHub.

const limits = { files: 50, bytes: 65_536, yamlCharacters: 8192, names: 100 };

const words = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const names = z
  .union([words.transform((list) => list.split(",")), z.array(words)])
  .nullish()
  .transform((list) => (list ?? []).flatMap((name) => name.trim() || []).slice(0, limits.names));

const frontMatter = z.object({
  name: words,
  about: words.nullish(),
  title: words.nullish(),
  labels: names,
  assignees: names,
});

const config = z.object({
  blank_issues_enabled: z.boolean().default(true),
  contact_links: z.array(z.object({ name: words, about: words, url: z.url({ protocol: /^https?$/ }) })).default([]),
});

export type IssueTemplate = z.output<typeof frontMatter> & { filename: string; body: string };
export type IssueChooser = z.output<typeof config> & { templates: IssueTemplate[] };

function parseAs<Schema extends z.ZodType>(schema: Schema, yaml: string): z.output<Schema> | undefined {
  if (yaml.length > limits.yamlCharacters) return undefined;
  try {
    return schema.safeParse(textDocument("template", yaml).value).data;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function parseTemplate(filename: string, text: string): IssueTemplate | undefined {
  const [whole, yaml = ""] = /^---[ \t]*\n(.*?)\n---[ \t]*(?:\n+|$)/s.exec(text) ?? [];
  const fields = whole && parseAs(frontMatter, yaml);
  return fields ? { ...fields, filename, body: text.slice(whole.length) } : undefined;
}

async function templateFiles(db: Db, repo: GitRepo): Promise<{ name: string; text: string }[]> {
  const tip = await readRef(db, repo.id, branchRef(repo.default_branch));
  const read = treeReader(db, repo.id);
  const folder = tip && (await findEntry(read, (await readCommit(db, repo.id, tip)).tree, ".github/ISSUE_TEMPLATE"));
  if (!folder || folder.mode !== treeMode) return [];
  const files = (await read(folder.sha))
    .filter(({ name, mode }) => isRegularFile(mode) && /\.md$|^config\.ya?ml$/i.test(name))
    .slice(0, limits.files);
  const shas = files.map(({ sha }) => sha);
  const contents = await readSmallObjects(db, repo.id, shas, limits.bytes);
  return files.map(({ name, sha }) => ({
    name,
    text: new TextDecoder().decode(contents.get(sha)).replaceAll("\r\n", "\n"),
  }));
}

export async function readIssueChooser(db: Db, repo: GitRepo): Promise<IssueChooser> {
  const templates: IssueTemplate[] = [];
  let settings = config.parse({});
  for (const { name, text } of await templateFiles(db, repo)) {
    await yieldIfDue();
    const template = /\.md$/i.test(name) && parseTemplate(name, text);
    if (template) templates.push(template);
    if (template === false) settings = parseAs(config, text) ?? settings;
  }
  return { ...settings, templates };
}
