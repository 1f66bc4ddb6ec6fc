import { ChevronDown } from "lucide";
import {
  currentPullOf,
  draftComment,
  finishReview,
  pendingReviewOf,
  type Review,
} from "../../../modules/pulls/index.ts";
import type { PageContext } from "../context.ts";
import { loadPullPage, PullFrame, type PullPlace, pullPlace } from "../pulls/frame.tsx";
import type { Html } from "../route.ts";
import { counted, Field, Form, Icon, StateTag, Submit, usePage } from "../ui/index.ts";
import { loadAnnotations } from "./annotations.tsx";
import { DiffView, type Note } from "./diff.tsx";
import { lineFormNote, postedPath, StrandedComment, viewQuery } from "./line-form.tsx";
import { loadDiff } from "./shown-diff.ts";
import { loadThreads, ReviewThread, type Thread } from "./threads.tsx";

const verdicts = [
  { event: "COMMENT", label: "Comment", help: "Give feedback without a verdict." },
  { event: "APPROVE", label: "Approve", help: "Agree to merging these changes." },
  { event: "REQUEST_CHANGES", label: "Request changes", help: "Ask for changes before a merge." },
] as const;

function ReviewForm({ commit, pending, isAuthor }: { commit: string; pending?: Review; isAuthor: boolean }): Html {
  const page = usePage();
  const [action, chosen] = [page.withQuery({ at: undefined }), page.typed("event") ?? "COMMENT"];
  return (
    <details class="review-form" open={page.typed("event") !== undefined}>
      <summary class="button is-primary">
        {pending ? "Finish your review" : "Review changes"} <Icon of={ChevronDown} />
      </summary>
      <Form action={action} hidden={{ commit_id: commit, review_id: pending?.id }}>
        <Field name="body" label="Summary" rows={4} value={pending?.body} help="Markdown is supported." />
        <fieldset class="field">
          <legend class="label">
            Your review of <code>{commit.slice(0, 7)}</code>
          </legend>
          {verdicts.map(({ event, label, help }) => (
            <div>
              <label class="radio">
                <input
                  type="radio"
                  name="event"
                  value={event}
                  checked={event === chosen}
                  disabled={isAuthor && event !== "COMMENT"}
                />{" "}
                {label}
              </label>{" "}
              <span class="muted">{help}</span>
            </div>
          ))}
          {isAuthor && <p class="help">You can only comment on your own pull request.</p>}
        </fieldset>
        <div class="cluster">
          <Submit name="intent" value="submit">
            Submit review
          </Submit>
          {pending && (
            <Submit kind="danger" name="intent" value="discard">
              Discard review
            </Submit>
          )}
        </div>
      </Form>
    </details>
  );
}

function threadNote(thread: Thread, back: string, shownLines: Set<string>): Note {
  const { path, subject_type, side, isPlaced } = thread;
  const line = isPlaced && subject_type === "line" && thread.line !== null ? side.charAt(0) + thread.line : undefined;
  return {
    path,
    line,
    content: <ReviewThread thread={thread} back={back} atLine={shownLines.has(`${line} ${path}`)} />,
  };
}

const viewOf = (page: PageContext): string => `/files${viewQuery(page)}`;

export async function pullFilesPage(page: PageContext): Promise<Html> {
  const of = await loadPullPage(page);
  const { repo, params, path } = of;
  const context = await page.admit("listPullFiles", { params });
  const pull = await currentPullOf(context);
  const commit = pull.head_sha;
  const pair = { from: pull.merge_base_sha, to: commit };
  const diff = await loadDiff(page, context, { repo: context.repo, pair, textHref: `${path}/files.diff` });
  const { threads, isCut } = await loadThreads(page, of);
  const annotations = await loadAnnotations(page, repo, commit, diff);
  const mayReview = !repo.archived && (await page.may("createReview", params));
  const pending = page.user && (await pendingReviewOf(context.db, pull, page.user));
  const drafts = threads.flatMap(({ comments }) => comments).filter(({ isPending }) => isPending).length;

  const discussed = diff.shown.filter((file) => threads.some((thread) => thread.path === file.path));
  const shownLines = new Set(
    discussed.flatMap((file) =>
      file.hunks.flatMap(({ lines }) =>
        lines.flatMap((line) => [`L${line.before} ${file.path}`, `R${line.after} ${file.path}`]),
      ),
    ),
  );
  const notes = [...annotations.notes, ...threads.map((thread) => threadNote(thread, viewOf(page), shownLines))];
  const chosen = mayReview ? diff.chosen : undefined;
  if (chosen) {
    const { before, after } = chosen.line;
    const hidden = { commit_id: commit, side: after === null ? "LEFT" : "RIGHT", line: after ?? before };
    const children = (
      <>
        <Submit small name="intent" value="draft">
          {pending ? "Add to your review" : "Start a review"}
        </Submit>
        {!pending && (
          <Submit small kind="plain" name="intent" value="comment">
            Add single comment
          </Submit>
        )}
      </>
    );
    notes.push(lineFormNote({ chosen, hidden, children }));
  }
  return (
    <PullFrame of={of} tab="files" width="wide">
      <div class="review-bar">
        <p class="muted">
          {pending && <StateTag tone="warning">{counted(drafts, "pending comment")}</StateTag>} Changes up to{" "}
          <a href={`${repo.path}/commit/${commit}`}>{commit.slice(0, 7)}</a>.{" "}
          {mayReview && "Choose a line's number to comment on it."}
          {!page.user && (
            <>
              <a href={`/login?${new URLSearchParams({ return_to: `${path}/files` })}`}>Sign in</a> to review them.
            </>
          )}
          {isCut && " There are more comments than this page can show."}
          {annotations.isCut && (
            <>
              {" "}
              More annotations are in <a href={`${path}/checks`}>the checks</a>.
            </>
          )}
        </p>
        {(mayReview || page.typed("event")) && (
          <ReviewForm commit={commit} pending={pending} isAuthor={pull.author_id === page.user?.id} />
        )}
      </div>
      <StrandedComment hasForm={chosen !== undefined} />
      <DiffView diff={diff} notes={notes} commentable={mayReview} />
    </PullFrame>
  );
}

export const pullDiffText = async (page: PageContext): Promise<Response> =>
  page.plainText("getPull", { params: (await pullPlace(page)).params, variant: "diff" });

async function commentOnLine(page: PageContext, { params, path }: PullPlace): Promise<Response> {
  const body = {
    body: page.field("comment"),
    commit_id: page.field("commit_id"),
    path: postedPath(page.form),
    side: page.field("side") === "LEFT" ? ("LEFT" as const) : ("RIGHT" as const),
    line: Number(page.field("line")),
  };
  const handler = page.field("intent") === "draft" ? draftComment : undefined;
  const { id } = await page.send("createReviewComment", { params, body }, handler);
  return page.redirect(`${path}${viewOf(page)}#discussion_r${id}`);
}

/** Every form of the page posts to the page's own address, so that a refusal shows the same part of the diff. */
export async function reviewFiles(page: PageContext): Promise<Response> {
  const place = await pullPlace(page);
  const { params, path } = place;
  if (page.form.has("comment")) return commentOnLine(page, place);
  if (page.field("intent") === "discard") {
    await page.send("deletePendingReview", { params: { ...params, review_id: Number(page.field("review_id")) } });
    return page.redirect(path + viewOf(page), "Your pending review was discarded.");
  }
  const event = verdicts.find((verdict) => verdict.event === page.field("event"))?.event;
  const body = { event, body: page.field("body"), commit_id: page.field("commit_id") };
  const { id } = await page.send("createReview", { params, body }, finishReview);
  return page.redirect(`${path}#pullrequestreview-${id}`, "Your review was submitted.");
}
