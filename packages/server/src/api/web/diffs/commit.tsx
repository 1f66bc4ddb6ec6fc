import type { Schemas } from "@forgeline/contract";
import { ShieldCheck, ShieldX } from "lucide";
import { found } from "../../../kernel/errors.ts";
import { resolveCommit } from "../../../modules/refs/index.ts";
import { CheckMark, CommitAuthor, subjectOf } from "../code/commit-list.tsx";
import { type PageContext, type PageRepo, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import { counted, ExternalLink, Field, Form, RepoFrame, StateTag, Submit, Time } from "../ui/index.ts";
import { DiffView, type Note } from "./diff.tsx";
import { lineFormNote, postedPath, StrandedComment, viewQuery } from "./line-form.tsx";
import { Remark, renderRemark } from "./remark.tsx";
import { loadDiff } from "./shown-diff.ts";

const maxMessageLength = 20_000;
const maxCommentPages = 10;

interface Check {
  name: string;
  state: Schemas["StatusState"];
  outcome: string;
  url: string | null | undefined;
}

async function loadChecks(page: PageContext, repo: PageRepo, ref: string): Promise<Check[]> {
  const input = { params: { ...repo.params, ref }, query: { per_page: 100 } };
  const statuses = (await page.optional("getCombinedStatus", input))?.statuses ?? [];
  const runs = (await page.optional("listCommitCheckRuns", input))?.check_runs ?? [];
  return [
    ...statuses.map(({ context, state, description, target_url }) => ({
      name: context,
      state,
      outcome: description ?? state,
      url: target_url,
    })),
    ...runs.map(({ name, status, conclusion, html_url }): Check => {
      const passed = ["success", "neutral", "skipped"].includes(conclusion ?? "");
      const state = !conclusion ? "pending" : passed ? "success" : "failure";
      return { name, state, outcome: (conclusion ?? status).replaceAll("_", " "), url: html_url };
    }),
  ];
}

async function loadComments(page: PageContext, repo: PageRepo, ref: string) {
  const comments: Schemas["CommitComment"][] = [];
  for (let number = 1; number <= maxCommentPages; number++) {
    const input = { params: { ...repo.params, ref }, query: { page: number, per_page: 100 } };
    const listed = await unlessRefused(page.list("listCommitComments", input));
    comments.push(...(listed?.body ?? []));
    if (!listed?.links.next) return { comments, isCut: false };
  }
  return { comments, isCut: true };
}

function Signature({ of: { verified, reason } }: { of: Schemas["Commit"]["commit"]["verification"] }): Html {
  if (reason === "unsigned") return <StateTag>unsigned</StateTag>;
  return (
    <StateTag tone={verified ? "success" : "warning"} icon={verified ? ShieldCheck : ShieldX}>
      {verified ? "verified" : `unverified: ${reason.replaceAll("_", " ")}`}
    </StateTag>
  );
}

function CommitHead({ repo, of, checks }: { repo: PageRepo; of: Schemas["Commit"]; checks: Check[] }): Html {
  const { sha, commit, parents } = of;
  const [subject, message] = [subjectOf(of), commit.message.trim()];
  const rest = (message.startsWith(subject) ? message.slice(subject.length) : message).replace(/^\s*\n/, "");
  return (
    <div class="commit-head">
      <header>
        <div class="spread">
          <h1 class="title is-5">
            <bdi>{subject}</bdi>
          </h1>
          <a class="button is-small" href={`${repo.path}/tree/${sha}`}>
            Browse files
          </a>
        </div>
        {rest && <pre dir="auto">{rest.slice(0, maxMessageLength)}</pre>}
        {rest.length > maxMessageLength && <a href={`${repo.path}/commit/${sha}.patch`}>See the whole message</a>}
      </header>
      <div class="spread">
        <span class="cluster">
          <span>
            <CommitAuthor commit={of} /> authored <Time at={commit.author.date} />
            {commit.committer.name !== commit.author.name && (
              <>
                , <bdi>{commit.committer.name.slice(0, 200)}</bdi> committed <Time at={commit.committer.date} />
              </>
            )}
          </span>
          <Signature of={commit.verification} />
        </span>
        <span class="cluster muted">
          {counted(parents.length, "parent")}
          {parents.slice(0, 20).map((parent) => (
            <a class="is-family-code" href={`${repo.path}/commit/${parent.sha}`}>
              {parent.sha.slice(0, 7)}
            </a>
          ))}
          <span>
            commit <code class="is-size-7">{sha}</code>
          </span>
        </span>
      </div>
      {checks.length > 0 && (
        <details open={checks.length <= 5}>
          <summary>{counted(checks.length, "check")}</summary>
          {checks.map(({ name, state, outcome, url }) => (
            <div class="cluster mt-1">
              <CheckMark state={state} />
              <ExternalLink href={url}>{name}</ExternalLink>
              <bdi class="muted">{outcome}</bdi>
            </div>
          ))}
        </details>
      )}
    </div>
  );
}

/** As on GitHub, `.diff` or `.patch` after a commit or a comparison asks for its text. */
export function splitFormat(name: string): [name: string, format?: "diff" | "patch"] {
  const format = (["diff", "patch"] as const).find((one) => name.endsWith(`.${one}`));
  return format ? [name.slice(0, -format.length - 1), format] : [name];
}

export async function commitPage(page: PageContext): Promise<Html | Response> {
  const [repo, [ref, variant]] = [await page.repo(), splitFormat(page.param("ref"))];
  const context = await page.admit("getCommit", { params: { ...repo.params, ref } });
  const sha = found((await resolveCommit(context.db, context.repo, ref)) || undefined);
  const params = { ...repo.params, ref: sha };
  if (variant) return page.plainText("getCommit", { params, variant });
  const commit = await page.get("getCommit", { params, query: { per_page: 1 } });
  const path = `${repo.path}/commit/${sha}`;
  const pair = { from: commit.parents[0]?.sha, to: sha };
  const diff = await loadDiff(page, context, { repo: context.repo, pair, textHref: `${path}.diff` });
  const { comments, isCut } = await loadComments(page, repo, sha);
  const mayComment = !repo.archived && (await page.may("createCommitComment", params));

  const [notes, below]: [Note[], Html[]] = [[], []];
  const shownPaths = new Set(diff.shown.map((file) => file.path));
  for (const { id, user, created_at, body, path, position, line } of comments) {
    const facts = { anchor: `commitcomment-${id}`, user, at: created_at, html: await renderRemark(page, repo, body) };
    // A comment's link names no page, so one on a file that is not shown goes below.
    const isInDiff = path !== null && shownPaths.has(path);
    const content = (
      <div class="thread">
        <Remark of={facts}>
          {path !== null && (
            <bdi class="muted" dir="ltr">
              {[isInDiff ? "" : path, line && `line ${line}`].filter(Boolean).join(", ")}
            </bdi>
          )}
        </Remark>
      </div>
    );
    if (isInDiff) notes.push({ path, line: `P${position}`, content });
    else below.push(content);
  }
  const chosen = mayComment ? diff.chosen : undefined;
  if (chosen) {
    const children = <Submit small>Comment on this line</Submit>;
    notes.push(lineFormNote({ chosen, hidden: { sha, position: chosen.line.position }, children }));
  }
  return (
    <RepoFrame repo={repo} tab="code" width="wide" title={`${subjectOf(commit)} · ${sha.slice(0, 7)}`}>
      <CommitHead repo={repo} of={commit} checks={await loadChecks(page, repo, sha)} />
      <StrandedComment hasForm={chosen !== undefined} />
      <DiffView diff={diff} notes={notes} commentable={mayComment} />
      <section class="commit-comments">
        <h2 class="title is-5 mb-3">{counted(commit.commit.comment_count, "comment")} on this commit</h2>
        {below}
        {isCut && <p class="block muted">Only the first {counted(comments.length, "comment")} are shown.</p>}
        {(mayComment || page.typed("body")) && (
          <Form action={page.withQuery({ at: undefined })} hidden={{ sha }}>
            <Field name="body" label="Add a comment" rows={4} help="Markdown is supported." required />
            <Submit>Comment on this commit</Submit>
          </Form>
        )}
      </section>
    </RepoFrame>
  );
}

/** A check suite's address. The commit's page lists its checks. */
export async function leadToCommit(page: PageContext): Promise<Response> {
  return page.redirect(`${(await page.repo()).path}/commit/${page.param("sha")}`);
}

/** The form names the commit that was shown, since the address may name a branch. */
export async function addCommitComment(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const body = page.form.has("comment")
    ? { body: page.field("comment"), path: postedPath(page.form), position: Number(page.field("position")) }
    : { body: page.field("body") };
  const params = { ...repo.params, ref: page.field("sha") || page.param("ref") };
  const { id, commit_id } = await page.send("createCommitComment", { params, body });
  return page.redirect(`${repo.path}/commit/${commit_id}${viewQuery(page)}#commitcomment-${id}`);
}
