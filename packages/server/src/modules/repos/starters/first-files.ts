import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import type { Account } from "../../accounts/index.ts";
import type { RepoRow } from "../tables.ts";

type Choices = Partial<Pick<Schemas["NewRepository"], "auto_init" | "license_template" | "gitignore_template">>;

const unknown = (field: string, message: string): Invalid =>
  new Invalid({ field, message: `${field} is an unknown ${message}.` });

async function licenseFor(key: string, repo: RepoRow, owner: Account): Promise<string> {
  const license = (await import("./license-texts.ts")).findLicenseText(key);
  if (!license) throw unknown("license_template", "license template. GET /licenses lists the common ones");
  const values: Record<string, string> = {
    year: repo.created_at.slice(0, 4),
    fullname: owner.name || owner.login,
    email: owner.public_email ?? owner.login,
    project: repo.name,
    projecturl: repo.homepage || `${owner.login}/${repo.name}`,
  };
  return license.body.replace(/\[(year|fullname|email|project|projecturl)\]/g, (_, name) => values[name] ?? "");
}

async function ignoreFileFor(name: string): Promise<string> {
  const template = (await import("./ignore-templates.ts")).findIgnoreTemplate(name);
  if (!template) throw unknown("gitignore_template", "gitignore template. GET /gitignore/templates lists them");
  return template.source;
}

/** The files that a new repository's creator asked for, by path. */
export async function firstFiles(repo: RepoRow, owner: Account, choices: Choices): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  if (choices.auto_init) files["README.md"] = `# ${repo.name}\n${repo.description ? `\n${repo.description}\n` : ""}`;
  if (choices.license_template) files.LICENSE = await licenseFor(choices.license_template, repo, owner);
  if (choices.gitignore_template) files[".gitignore"] = await ignoreFileFor(choices.gitignore_template);
  return files;
}
