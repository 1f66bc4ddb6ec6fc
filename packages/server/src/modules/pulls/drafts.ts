import { flag } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Account } from "../accounts/index.ts";
import { assertIssuesWritable, touchIssue } from "../issues/index.ts";
import type { Repo } from "../repos/index.ts";
import { assertAuthorOrWriter, refused } from "./guards.ts";
import type { Pull } from "./tables.ts";

async function setDraft(tx: WriteContext<Account>, repo: Repo, before: Pull, draft: boolean): Promise<Pull> {
  assertIssuesWritable(repo, before);
  assertAuthorOrWriter(tx.actor, repo, before);
  if (!before.is_open) throw refused("The pull request is closed.", "state");
  if (before.draft === flag(draft)) return before;
  const pull = { ...before, ...(await touchIssue(tx, before.id, { draft: flag(draft) })) };
  await tx.emit({ type: draft ? "pull.converted_to_draft" : "pull.ready_for_review", repo, pull });
  return pull;
}

export const markReadyForReview = (tx: WriteContext<Account>, repo: Repo, pull: Pull): Promise<Pull> =>
  setDraft(tx, repo, pull, false);

export const convertToDraft = (tx: WriteContext<Account>, repo: Repo, pull: Pull): Promise<Pull> =>
  setDraft(tx, repo, pull, true);
