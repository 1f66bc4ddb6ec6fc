import type { Schemas, Signatures } from "@forgeline/contract";
import { Conflict, NotFound } from "../../../kernel/errors.ts";
import { docIdOf, toggleTask } from "../../../kernel/markup/index.ts";
import { commentFor, editIssue, issueFor } from "../../../modules/issues/index.ts";
import type { PageContext } from "../context.ts";
import { type PageHandler, type PageRoute, post } from "../route.ts";
import { closeReasons } from "./comment-form.tsx";
import { conversationPath } from "./conversation.ts";
import { picked } from "./pickers.tsx";
import { timelinePageOf } from "./timeline-pages.ts";

interface Posted {
  page: PageContext;
  issue: Schemas["Issue"];
  params: Signatures["getIssue"]["params"];
  /** Only if the form is about a comment. */
  comment?: { record: Schemas["IssueComment"]; params: Signatures["getIssueComment"]["params"] };
}

/** May return the anchor to go to. */
type Action = (posted: Posted) => Promise<string | undefined>;

const anchorOf = ({ issue, comment }: Posted): string =>
  comment ? `issuecomment-${comment.record.id}` : `issue-${issue.id}`;

/** With both a text and a state, either both are saved or neither. */
const commentOrClose: Action = async ({ page, params }) => {
  const body = { body: page.field("comment") };
  const state = (["open", "closed"] as const).find((each) => each === page.field("state"));
  const changes = { state, state_reason: closeReasons.find((each) => each === page.field("reason")) };
  if (state && body.body.trim() === "") {
    await page.send("updateIssue", { params, body: changes });
    return undefined;
  }
  if (state) await page.admit("updateIssue", { params });
  const { id } = await page.sendWith(
    "createIssueComment",
    { params, body },
    {
      async after(context) {
        const { tx, viewer, repo } = context;
        if (state)
          await editIssue(tx, viewer.visibility, repo, await issueFor(context, params.issue_number, "write"), changes);
      },
    },
  );
  return `issuecomment-${id}`;
};

/** Bots rewrite their texts often, so a change is refused unless it was made to the `version` that is stored. */
async function saveText(posted: Posted, body: string, version: string, ifChanged: Conflict): Promise<string> {
  const { page, params, comment } = posted;
  const assertUnchanged = (stored: { body: string | null }): void => {
    if (docIdOf(stored.body ?? "") !== version) throw ifChanged;
  };
  if (comment)
    await page.sendWith(
      "updateIssueComment",
      { params: comment.params, body: { body } },
      {
        before: async (context) => assertUnchanged((await commentFor(context, comment.record.id, "write")).comment),
      },
    );
  else
    await page.sendWith(
      "updateIssue",
      { params, body: { body } },
      {
        before: async (context) => assertUnchanged(await issueFor(context, params.issue_number, "write")),
      },
    );
  return anchorOf(posted);
}

const editText: Action = (posted) => {
  const ifChanged = new Conflict("The text was changed while you edited it. Save again to replace it with yours.");
  return saveText(posted, posted.page.field("body"), posted.page.field("version"), ifChanged);
};

const tickTask: Action = async (posted) => {
  const ifChanged = new Conflict("The text has changed since you loaded it, so nothing was ticked. Try again.");
  const text = (posted.comment?.record ?? posted.issue).body ?? "";
  const ticked = toggleTask(text, posted.page.field("task"));
  if (ticked === undefined) throw ifChanged;
  return saveText(posted, ticked, docIdOf(text), ifChanged);
};

const react: Action = async (posted) => {
  const { page, params, comment } = posted;
  if (page.form.has("remove")) {
    const reaction_id = Number(page.field("remove"));
    if (comment) await page.send("deleteIssueCommentReaction", { params: { ...comment.params, reaction_id } });
    else await page.send("deleteIssueReaction", { params: { ...params, reaction_id } });
  } else {
    const body = { content: page.field("content") as Schemas["ReactionContent"] };
    if (comment) await page.send("createIssueCommentReaction", { params: comment.params, body });
    else await page.send("createIssueReaction", { params, body });
  }
  return anchorOf(posted);
};

/** Applies only what the user changed, so that what a bot did since the page was loaded stays. */
function merged(page: PageContext, name: "label" | "assignee", current: string[]): string[] {
  const [had, chosen] = [new Set(page.form.getAll("had")), new Set(picked(page, name))];
  const kept = current.filter((value) => chosen.has(value) || !had.has(value));
  return [...new Set([...kept, ...[...chosen].filter((value) => !had.has(value))])];
}

/** `updateIssue` drops these changes without a word if the caller may not triage. */
async function triage({ page, params }: Posted, body: Schemas["IssueChanges"]): Promise<undefined> {
  await page.admit("addAssignees", { params });
  await page.send("updateIssue", { params, body });
}

const actions: Record<string, Action> = {
  comments: commentOrClose,
  async title({ page, params }): Promise<undefined> {
    await page.send("updateIssue", { params, body: { title: page.field("title").trim() } });
  },
  labels: (posted) =>
    triage(posted, {
      labels: merged(
        posted.page,
        "label",
        posted.issue.labels.map(({ name }) => name),
      ),
    }),
  assignees: (posted) =>
    triage(posted, {
      assignees: merged(
        posted.page,
        "assignee",
        posted.issue.assignees.map(({ login }) => login),
      ),
    }),
  milestone: (posted) => triage(posted, { milestone: posted.page.field("milestone") }),
  ...Object.fromEntries(
    ["body", "comments/:comment"].flatMap((text) => [
      [text, editText],
      [`${text}/tasks`, tickTask],
      [`${text}/reactions`, react],
    ]),
  ),
};

async function run(page: PageContext, action: Action): Promise<Response> {
  const repo = await page.repo();
  const params = { ...repo.params, issue_number: page.number("number") };
  const posted: Posted = { page, params, issue: await page.get("getIssue", { params }) };
  if (page.param("comment")) {
    const own = { ...repo.params, comment_id: page.number("comment") };
    posted.comment = { params: own, record: await page.get("getIssueComment", { params: own }) };
    if (posted.comment.record.issue_url !== posted.issue.url) throw new NotFound();
  }
  const anchor = await action(posted);
  const number = timelinePageOf(page);
  return page.redirect(
    conversationPath(repo, posted.issue) + (number ? `?page=${number}` : "") + (anchor ? `#${anchor}` : ""),
  );
}

/** The forms of a conversation, below `/:owner/:repo/KIND/:number`. `show` is that page. */
export const conversationRoutes = (kind: "issues" | "pull", show: PageHandler): PageRoute[] =>
  Object.entries(actions).map(([name, action]) =>
    post(`/:owner/:repo/${kind}/:number/${name}`, (page) => run(page, action), { show }),
  );
