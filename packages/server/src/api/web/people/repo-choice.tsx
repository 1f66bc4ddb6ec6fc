import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Field, usePage } from "../ui/index.ts";

/** More than these are typed by name. */
export const offeredRepos = { number: 1, size: 100 };

/** `chosen` is undefined for all repositories. */
export function RepoChoice({ offered, total, chosen }: { offered: string[]; total: number; chosen?: string[] }): Html {
  const page = usePage();
  const isRefused = page.typed("selection") !== undefined;
  const selection = page.typed("selection") ?? (chosen ? "selected" : "all");
  const checked = new Set(isRefused ? page.form.getAll("repository") : chosen);
  const names = [...new Set([...(chosen ?? []), ...offered])].sort();
  return (
    <fieldset class="choices field">
      <legend class="label">Repositories</legend>
      <label>
        <input type="radio" name="selection" value="all" checked={selection === "all"} />
        All repositories, also later ones
      </label>
      <label>
        <input type="radio" name="selection" value="selected" checked={selection !== "all"} />
        Only these repositories
      </label>
      <div class="repo-choices">
        {names.map((name) => (
          <label>
            <input type="checkbox" name="repository" value={name} checked={checked.has(name)} />
            {name}
          </label>
        ))}
        {total > offered.length && (
          <Field name="repositories" label="Others" help="Their names, separated by commas." />
        )}
      </div>
    </fieldset>
  );
}

export const namesIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Undefined for all repositories. */
export const readRepoChoice = (page: PageContext): string[] | undefined =>
  page.field("selection") === "all"
    ? undefined
    : namesIn([...page.form.getAll("repository"), page.field("repositories")].join());
