// What the page of an issue shares with that of a pull request. `loadConversation` reads all of it, the components
// `Timeline`, `CommentForm`, `Sidebar` and `TitleForm` show it, and `conversationRoutes` takes their forms.

import type { Schemas } from "@forgeline/contract";
import { renderMarkdown } from "../../../kernel/markup/index.ts";
import {
  type Abilities,
  abilitiesIn,
  type CommentMarks,
  issueFor,
  marksOfComments,
} from "../../../modules/issues/index.ts";
import { type OwnReactions, reactionsOfUser } from "../../../modules/reactions/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import { loadTimeline, type TimelinePages } from "./timeline-pages.ts";

/** The issue's own text, or a comment. */
export interface Post extends Partial<CommentMarks> {
  record: Schemas["Issue"] | Schemas["IssueComment"];
  anchor: string;
  /** Where its forms post to, below the conversation's path. */
  subpath: string;
  html: string;
  editable: boolean;
  ownReactions: OwnReactions;
}

/** What the sidebar's forms offer: the first hundred of each. */
export interface Choices {
  labels: Schemas["Label"][];
  assignees: Schemas["SimpleUser"][];
  milestones: Schemas["Milestone"][];
}

export interface Conversation {
  repo: PageRepo;
  issue: Schemas["Issue"];
  /** The address of its page. */
  path: string;
  may: Abilities;
  opening: Post;
  timeline: TimelinePages;
  /** Those of the timeline, by id. */
  comments: Map<number, Post>;
  /** Only if the caller may triage. */
  choices: Choices | undefined;
}

export const conversationPath = (repo: { path: string }, { number, pull_request }: Schemas["Issue"]): string =>
  `${repo.path}/${pull_request ? "pull" : "issues"}/${number}`;

export const renderComment = (
  page: PageContext,
  repo: PageRepo,
  text: string | null,
  taskForm?: string,
): Promise<string> =>
  renderMarkdown(text ?? "", { mode: "comment", web: page.call.web, repo: repo.full_name, taskForm }, page);

export const taskFormOf = (anchor: string): string => `tasks-of-${anchor}`;

export async function loadChoices(
  page: PageContext,
  { params }: PageRepo,
  state: "open" | "all" = "open",
): Promise<Choices> {
  const query = { per_page: 100 };
  return {
    labels: [...((await page.optional("listLabels", { params, query })) ?? [])],
    assignees: [...((await page.optional("listAssignees", { params, query })) ?? [])],
    milestones: [...((await page.optional("listMilestones", { params, query: { ...query, state } })) ?? [])],
  };
}

/** Whether the caller's role lets them set labels, assignees and milestones. The rule is the same for every issue. */
export const mayTriage = (page: PageContext, repo: PageRepo): Promise<boolean> =>
  page.may("setIssueLabels", { ...repo.params, issue_number: 1 });

export async function loadConversation(page: PageContext, number: number): Promise<Conversation> {
  const repo = await page.repo();
  const params = { ...repo.params, issue_number: number };
  const timeline = await loadTimeline(page, params);
  const issue = await page.get("getIssue", { params });
  const context = await page.admit("getIssue", { params });
  const { db, viewer } = context;
  const row = await issueFor(context, number, "read");
  const actor = (await page.may("updateIssue", params)) ? page.viewer.actor : null;
  const may = abilitiesIn(viewer, actor, context.repo, row);

  async function postOf(record: Post["record"], rest: Omit<Post, "record" | "html">): Promise<Post> {
    const taskForm = rest.editable ? taskFormOf(rest.anchor) : undefined;
    return { ...rest, record, html: await renderComment(page, repo, record.body, taskForm) };
  }

  const ownReactions = async (
    column: "issue_id" | "issue_comment_id",
    ids: number[],
  ): Promise<Map<number, OwnReactions>> => (actor ? reactionsOfUser(db, actor.id, column, ids) : new Map());

  const opening = await postOf(issue, {
    anchor: `issue-${issue.id}`,
    subpath: "/body",
    editable: may.edit,
    ownReactions: (await ownReactions("issue_id", [issue.id])).get(issue.id) ?? {},
  });
  const said = timeline.items.filter((item) => item.event === "commented");
  const ids = said.map(({ id }) => id);
  const [marks, own] = [await marksOfComments(db, row, ids), await ownReactions("issue_comment_id", ids)];
  const comments = new Map<number, Post>();
  for (const comment of said) {
    const { id, user } = comment;
    const place = { anchor: `issuecomment-${id}`, subpath: `/comments/${id}` };
    const state = { ...marks.get(id), editable: may.editComment(user?.id ?? null), ownReactions: own.get(id) ?? {} };
    comments.set(id, await postOf(comment, { ...place, ...state }));
  }
  const choices = may.write && (await mayTriage(page, repo)) ? await loadChoices(page, repo) : undefined;
  return { repo, issue, path: conversationPath(repo, issue), may, opening, timeline, comments, choices };
}

/** The address of the conversation's page or of one of its forms, which stays on the same page of the timeline. */
export function addressIn(
  { path, timeline }: Conversation,
  subpath: string,
  query: Record<string, string> = {},
): string {
  const search = new URLSearchParams({ ...(timeline.page && { page: String(timeline.page) }), ...query });
  return path + subpath + (search.size > 0 ? `?${search}` : "");
}
