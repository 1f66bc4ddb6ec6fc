import type { Schemas } from "@forgeline/contract";
import { Invalid, NotFound } from "../../domain/errors.ts";
import { resolveCommit } from "../../domain/git/commits.ts";
import { readCommit, type StoredCommit } from "../../domain/git/history.ts";
import { accountsByAddress } from "../../domain/git/identity.ts";
import { assertNotEmpty, refsStartingWith } from "../../domain/git/refs.ts";
import { treeReader } from "../../domain/git/trees.ts";
import { Verifier } from "../../domain/git/verification.ts";
import { type Context, type Handler, pageReply } from "../../http/handler.ts";
import { pageOfList, paginate } from "../../platform/paging.ts";
import { changedFiles } from "./changes.ts";
import { pageOfHistory } from "./log.ts";
import { diffFiles } from "./patches.ts";
import { presentChangedFile, presentCommit, presentTag } from "./presenters.ts";

/** Loads at once the accounts that these commits name. */
async function presenterFor(
  context: Context<"listCommits" | "getCommit">,
  commits: StoredCommit[],
): Promise<(commit: StoredCommit) => Promise<Schemas["Commit"]>> {
  const { db, repo, view } = context;
  const accounts = await accountsByAddress(
    db,
    commits.flatMap(({ author, committer }) => [author.email, committer.email]),
  );
  const verifier = new Verifier(context);
  return async (commit) => presentCommit(commit, await verifier.verify(commit), accounts, repo, view);
}

export const listCommits: Handler<"listCommits"> = async (context) => {
  const { db, repo, query, page } = context;
  await assertNotEmpty(db, repo.id);
  const tip = await resolveCommit(db, repo, query.sha || "HEAD");
  if (!tip) throw new NotFound();
  const { rows, total } = await pageOfHistory(db, repo.id, tip, query, page);
  const present = await presenterFor(context, rows);
  const body: Schemas["Commit"][] = [];
  for (const commit of rows) body.push(await present(commit));
  return { status: 200, body, total };
};

export const getCommit: Handler<"getCommit"> = async (context) => {
  const { db, repo, params, page, view } = context;
  await assertNotEmpty(db, repo.id);
  const sha = await resolveCommit(db, repo, params.ref);
  if (!sha) {
    const message = `No commit found for SHA: ${params.ref}`;
    throw new Invalid({ resource: "Commit", field: "sha", code: "invalid", message }, message);
  }
  const commit = await readCommit(db, repo.id, sha);
  const base = commit.parents[0] && (await readCommit(db, repo.id, commit.parents[0])).tree;
  const diffs = await diffFiles(db, repo.id, await changedFiles(treeReader(db, repo.id), base, commit.tree));
  const additions = diffs.reduce((sum, diff) => sum + diff.additions, 0);
  const deletions = diffs.reduce((sum, diff) => sum + diff.deletions, 0);
  const { rows, total } = pageOfList(diffs, page);
  const present = await presenterFor(context, [commit]);
  const files = rows.map((diff) => presentChangedFile(diff, commit, repo, view));
  return {
    status: 200,
    body: { ...(await present(commit)), stats: { additions, deletions, total: additions + deletions }, files },
    total,
  };
};

export const listTags: Handler<"listTags"> = async ({ db, repo, page, view }) => {
  const tags = await paginate(refsStartingWith(db, repo.id, "refs/tags/").orderBy("name", "desc"), page);
  return pageReply(tags, view, (tag) => presentTag(tag, repo, view));
};
