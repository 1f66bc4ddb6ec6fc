import { GitPullRequest } from "lucide";
import { escapePath } from "../../../kernel/http/page-paths.ts";
import { pullTemplatesOf } from "../../../modules/pulls/index.ts";
import { type PageContext, type PageRepo, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { Field, Form, Icon, RepoFrame, Submit } from "../ui/index.ts";

export interface Proposal {
  /** A branch of this repository. */
  base: string;
  /** `BRANCH`, `OWNER:BRANCH` or `OWNER:REPO:BRANCH`. */
  head: string;
  /** Those of the commits that the head adds. A single one gives the title. */
  messages?: string[];
}

/** `?template=` names one in a folder of templates. */
async function templateOf(page: PageContext, { params }: PageRepo): Promise<string | undefined> {
  const context = await unlessRefused(page.admit("getReadme", { params }));
  const templates = context ? await pullTemplatesOf(context.db, context.repo) : [];
  const named = templates.find(({ filename }) => filename === page.query.get("template"));
  return (named ?? templates.find(({ filename }) => /^pull_request_template\b/i.test(filename)))?.body;
}

/**
 * For a comparison of two branches: the form that opens a pull request, or a link to the one that is open.
 * Null if the caller may not open one.
 */
export async function newPullForm(page: PageContext, { base, head, messages = [] }: Proposal): Promise<Html | null> {
  const repo = await page.repo();
  const branch = head.split(":").at(-1) ?? head;
  const owner = head.includes(":") ? head.split(":")[0] : repo.owner.login;
  const query = { base, head: `${owner}:${branch}`, per_page: 1 };
  const [open] = (!page.refusal && (await page.optional("listPulls", { params: repo.params, query }))) || [];
  if (open)
    return (
      <div class="notice tone-info">
        <Icon of={GitPullRequest} />
        <p>
          These branches have an open pull request:{" "}
          <a href={`${repo.path}/pull/${open.number}`}>
            <bdi>{open.title}</bdi> #{open.number}
          </a>
        </p>
      </div>
    );
  if (!(await page.may("createPull", repo.params))) return null;
  const [subject, ...rest] = messages.length === 1 ? (messages[0] ?? "").slice(0, 65_536).split("\n") : [];
  const title = page.query.get("title") ?? subject?.slice(0, 256) ?? branch.replace(/[-_]/g, " ");
  const body = page.query.get("body") ?? (await templateOf(page, repo)) ?? rest.join("\n").trim();
  return (
    <Form action={`${repo.path}/pull/create`} class="new-pull" hidden={{ base, head }}>
      <Field name="title" label="Title" value={title} required />
      <Field name="body" label="Description" value={body} rows={8} help="Markdown is supported." />
      {owner !== repo.owner.login && (
        <label class="checkbox field is-block">
          <input
            type="checkbox"
            name="maintainer_can_modify"
            checked={!page.refusal || page.form.has("maintainer_can_modify")}
          />{" "}
          Allow edits by maintainers
        </label>
      )}
      <div class="cluster">
        <Submit>Create pull request</Submit>
        <Submit kind="plain" name="draft" value="true">
          Create as a draft
        </Submit>
      </div>
    </Form>
  );
}

export const comparisonPath = (repo: PageRepo, base: string, head: string): string =>
  `${repo.path}/compare/${escapePath(base)}...${escapePath(head).replaceAll("%3A", ":")}`;

export async function leadToComparison(page: PageContext): Promise<Response> {
  const [repo, head] = [await page.repo(), page.param("branch")];
  if (!head) return page.redirect(`${repo.path}/compare`);
  return page.redirect(`${comparisonPath(repo, repo.default_branch, head)}?expand=1`);
}

export async function createPull(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const { number } = await page.send("createPull", {
    params: repo.params,
    body: {
      base: page.field("base"),
      head: page.field("head"),
      title: page.field("title"),
      body: page.field("body") || undefined,
      draft: page.form.has("draft"),
      maintainer_can_modify: page.form.has("maintainer_can_modify"),
    },
  });
  return page.redirect(`${repo.path}/pull/${number}`);
}

/** The form alone, since what was refused may be the branches themselves. */
export async function refusedPullPage(page: PageContext): Promise<Html> {
  const [repo, base, head] = [await page.repo(), page.field("base"), page.field("head")];
  return (
    <RepoFrame repo={repo} tab="pulls" title="Open a pull request">
      <h1 class="title is-4">Open a pull request</h1>
      <p class="block">
        <a href={comparisonPath(repo, base, head)}>
          Compare <bdi>{base}</bdi> with <bdi>{head}</bdi>
        </a>
      </p>
      {await newPullForm(page, { base, head })}
    </RepoFrame>
  );
}
