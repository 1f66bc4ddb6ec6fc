import type { Child } from "hono/jsx";
import { NotFound } from "../../../kernel/errors.ts";
import type { PageContext, PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { ListBox, RepoFrame } from "../ui/index.ts";

/** A whole page of the Security tab. `section` is a slug of `sections.ts`. */
export function SecurityFrame(props: { repo: PageRepo; section?: string; title: string; children?: Child }): Html {
  const { repo, section, title, children } = props;
  return (
    <RepoFrame repo={repo} tab="security" title={title}>
      <div class="with-sidebar">
        <div>{children}</div>
        <nav class="side-links" aria-label="Security">
          {repo.securitySections.map(({ slug, label }) => (
            <a href={`${repo.path}/security/${slug}`} aria-current={slug === section ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
    </RepoFrame>
  );
}

export async function securityPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  if (repo.securitySections.length === 0) throw new NotFound();
  return (
    <RepoFrame repo={repo} tab="security" title="Security">
      <h1 class="title is-4">Security</h1>
      <ListBox>
        {repo.securitySections.map(({ slug, label, about }) => (
          <div>
            <a class="row-title" href={`${repo.path}/security/${slug}`}>
              {label}
            </a>
            <div class="row-facts">{about}</div>
          </div>
        ))}
      </ListBox>
    </RepoFrame>
  );
}
