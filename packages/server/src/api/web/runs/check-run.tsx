import { found } from "../../../kernel/errors.ts";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import {
  actionsOfCheck,
  findCheckRun,
  imagesOfCheck,
  requestCheckAction,
  rerequestRun,
} from "../../../modules/checks/index.ts";
import type { PageContext } from "../context.ts";
import type { Html, PageHandler } from "../route.ts";
import { EmptyState, ExternalLink, Form, ListBox, Pagination, RepoFrame, Submit, Time } from "../ui/index.ts";
import { Annotations } from "./annotations.tsx";
import { CommitLink, duration, StateHeading, stateOf } from "./states.tsx";

export async function checkRunPage(page: PageContext): Promise<Html | Response> {
  const repo = await page.repo();
  const params = { ...repo.params, check_run_id: page.number("check") };
  const check = await page.get("getCheckRun", { params });
  const { db, repo: row } = await page.admit("getCheckRun", { params });
  const { run, suite } = found(await findCheckRun(db, row, check.id));
  const { title, summary, text } = check.output;
  const isJob = suite.workflow_key !== null;
  if (isJob && !summary && !page.refusal) return page.redirect(`${repo.path}/actions/runs/${suite.id}/job/${run.id}`);
  const annotations = await page.list("listJobAnnotations", { params, query: { per_page: 50 } });
  const texts: string[] = [];
  for (const each of [summary, text])
    if (each)
      texts.push(await renderMarkdown(each, { mode: "comment", web: page.call.web, repo: repo.full_name }, page));
  const [path, images] = [`${repo.path}/runs/${run.id}`, imagesOfCheck(run)];
  const buttons = (await page.may("rerunJob", { ...repo.params, job_id: run.id })) && (
    <>
      {actionsOfCheck(run).map(({ label, description, identifier }) => (
        <Form action={`${path}/action`} hidden={{ identifier }}>
          <button type="submit" class="button" title={description}>
            {label}
          </button>
        </Form>
      ))}
      {check.status === "completed" && !isJob && (
        <Form action={`${path}/rerequest`}>
          <Submit kind="plain">Re-run</Submit>
        </Form>
      )}
    </>
  );
  return (
    <RepoFrame repo={repo} title={check.name}>
      <StateHeading state={stateOf(check)} title={check.name} buttons={buttons}>
        <span>
          by <bdi>{check.app?.name}</bdi> <Time at={check.started_at} />
        </span>
        <CommitLink repo={repo} sha={check.head_sha} />
        {check.pull_requests.map(({ number }) => (
          <a href={`${repo.path}/pull/${number}`}>#{number}</a>
        ))}
        <span>{duration(check.started_at, check.completed_at)}</span>
        {run.details_url && <ExternalLink href={run.details_url}>Details</ExternalLink>}
      </StateHeading>
      {title && (
        <h2 class="title is-5">
          <bdi>{title}</bdi>
        </h2>
      )}
      {texts.map((__html) => (
        <div class="markdown-body mb-5" dangerouslySetInnerHTML={{ __html }} />
      ))}
      {texts.length === 0 && <EmptyState title="The app has reported no output" />}
      {images.length > 0 && (
        <ListBox header="Images">
          {images.map(({ alt, image_url, caption }) => (
            <div>
              <ExternalLink href={image_url}>{alt || image_url}</ExternalLink> <bdi class="muted">{caption}</bdi>
            </div>
          ))}
        </ListBox>
      )}
      <Annotations of={annotations.body} />
      <Pagination of={annotations} />
    </RepoFrame>
  );
}

type Check = NonNullable<Awaited<ReturnType<typeof findCheckRun>>>;

/** In the API only a check's app may ask. A person may who could re-run a job. */
const askApp =
  (ask: (tx: WriteContext, check: Check, page: PageContext) => Promise<void>): PageHandler =>
  async (page) => {
    const [repo, id] = [await page.repo(), page.number("check")];
    await page.get("getCheckRun", { params: { ...repo.params, check_run_id: id } });
    await page.send("rerunJob", { params: { ...repo.params, job_id: id } }, async ({ tx, db, repo: row }) => {
      await ask(tx, found(await findCheckRun(db, row, id)), page);
      return { status: 201, body: {} };
    });
    return page.redirect(`${repo.path}/runs/${id}`, "The app was asked.");
  };

export const rerequestCheck: PageHandler = askApp((tx, check) => rerequestRun(tx, "person", check));
export const requestAction: PageHandler = askApp((tx, check, page) =>
  requestCheckAction(tx, check, page.field("identifier")),
);
