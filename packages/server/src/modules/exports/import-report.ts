import type { Flags, LeftOut, Manifest, OwnerRecord } from "./archive-format.ts";

/** Null stands for the owner. */
type Subject = { name: string } | null;

/** All that an import does not restore. */
export class Report {
  /** About the archive as a whole, where it cannot give counts. */
  readonly notes: string[] = [];
  readonly #subjects = new Map<string | null, Map<string, { count: number; names: Set<string> }>>();

  /** A name counts once. */
  add(subject: Subject, what: string, names: string[], count = 0): void {
    if (names.length + count === 0) return;
    const kinds = this.#subjects.get(subject?.name ?? null) ?? new Map();
    this.#subjects.set(subject?.name ?? null, kinds);
    const known = kinds.get(what) ?? { count: 0, names: new Set() };
    kinds.set(what, known);
    known.count += count;
    for (const name of names) known.names.add(name);
  }

  addAll(subject: Subject, leftOut: LeftOut[]): void {
    for (const { what, names, count } of leftOut) this.add(subject, what, names, count);
  }

  /** By the login or the full name of what it belonged to. */
  bySubject(owner: string): Record<string, LeftOut[]> {
    return Object.fromEntries(
      [...this.#subjects].map(([repo, kinds]) => [
        repo === null ? owner : `${owner}/${repo}`,
        [...kinds].map(([what, { count, names }]) => ({ what, count: Math.max(count, names.size), names: [...names] })),
      ]),
    );
  }
}

const neverInFormat1 =
  "This archive is of format 1, which never held Git LFS objects, environments and their protection rules, variables, " +
  "webhooks, runner groups, budgets, secret scanning patterns, an enterprise's policy, or which workflows are disabled, " +
  "users suspended and repositories private forks. To bring those, upgrade the source and export again. Like every " +
  "archive, it holds no secrets, keys, tokens, apps, runners, workflow runs, invitations, seats, stars or notifications.";

const excluded: Partial<Record<keyof Flags, string>> = {
  exclude_metadata:
    "The export had exclude_metadata, so there are no members, teams, collaborators, settings, gists, issues, pull requests, releases, " +
    "statuses, variables, webhooks, environments, rulesets, branch protection or other policies.",
  exclude_git_data: "The export had exclude_git_data, so there are no refs, git objects or Git LFS objects.",
  exclude_releases: "The export had exclude_releases, so there are no releases.",
  exclude_attachments: "The export had exclude_attachments, so the releases have no assets.",
};

export function notesOn({ format_version, flags }: Manifest): string[] {
  const byFlag = Object.entries(excluded).flatMap(([name, note]) => (flags[name as keyof Flags] ? note : []));
  return format_version === 1 ? [neverInFormat1, ...byFlag] : byFlag;
}

/** For an owner that was here before, and so takes nothing from the archive. */
export function reportUnapplied(report: Report, owner: string, { organization }: OwnerRecord): void {
  if (!organization) return void report.notes.push(`${owner} exists, and keeps its own profile.`);
  report.notes.push(
    `${owner} exists, and keeps its own profile, members, teams, base permission, member privileges, actions policy ` +
      "and other settings. Those apply to the imported repositories, and the archive's do not.",
  );
  const { members, teams, hooks, policies } = organization;
  const named = {
    Members: members.map(({ login }) => login),
    Teams: teams.map(({ name }) => name),
    Webhooks: hooks.map(({ url }) => url),
    "Custom properties": policies?.custom_properties.map(({ property_name }) => property_name),
    Rulesets: policies?.rulesets.map(({ name }) => name),
    "Security configurations": policies?.security_configurations.map(({ configuration }) => configuration.name),
    "Runner groups": policies?.runner_groups.map(({ group }) => group.name),
    Budgets: policies?.budgets.map(({ budget }) => budget.budget_product_sku),
    "Secret scanning patterns": policies?.secret_patterns.map(({ token_type }) => token_type),
  };
  for (const [what, names = []] of Object.entries(named)) report.add(null, what, names, names.length);
}
