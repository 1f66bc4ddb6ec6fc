import type { Schemas } from "@forgeline/contract";
import { Refusal } from "../../kernel/errors.ts";
import type { Actor } from "../../kernel/write.ts";
import type { Viewer } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { assertMayChangeInIssue } from "./comments/comments.ts";
import { assertReactionsOpen } from "./comments/reactions.ts";
import { assertMayEdit } from "./edit.ts";
import { assertIssueAccess, isLockedFor } from "./guards.ts";
import type { Issue } from "./tables.ts";

export interface Abilities {
  /** The token may write to this kind of issue, and the repository takes changes. All others need it. */
  write: boolean;
  comment: boolean;
  react: boolean;
  edit: boolean;
  /** To close it if it is open, and otherwise to reopen it. */
  changeState: boolean;
  editComment(authorId: number | null): boolean;
}

function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** What the use cases would allow, apart from interaction limits. `actor` is null if `x-access` refuses the caller. */
export function abilitiesIn(viewer: Viewer, actor: Actor | null, repo: Repo, issue: Issue): Abilities {
  const write = actor !== null && passes(() => assertIssueAccess(viewer, repo, issue, "write"));
  const may = (check: (actor: Actor) => void): boolean => write && passes(() => check(actor));
  const mayChange = (changes: Schemas["IssueChanges"]): boolean => may((by) => assertMayEdit(by, repo, issue, changes));
  return {
    write,
    comment: write && !isLockedFor(repo, issue),
    react: may(() => assertReactionsOpen(repo, issue)),
    edit: mayChange({ title: `${issue.title}.` }),
    changeState: !issue.merged_at && mayChange({ state: issue.state === "open" ? "closed" : "open" }),
    editComment: (author_id) =>
      may((by) => assertMayChangeInIssue({ actor: by }, repo, { issue, comment: { author_id } })),
  };
}
