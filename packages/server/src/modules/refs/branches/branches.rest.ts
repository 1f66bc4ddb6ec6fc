import type { Schemas } from "@forgeline/contract";
import { readCommit } from "../../../git/history.ts";
import { branchRef, readRef, refsStartingWith } from "../../../git/refs.ts";
import { batches } from "../../../kernel/db.ts";
import { Moved, NotFound } from "../../../kernel/errors.ts";
import {
  type CommonContext,
  type Context,
  type Handler,
  handlerWith,
  pageReply,
} from "../../../kernel/http/handler.ts";
import { assertNoSubRoute } from "../../../kernel/http/sub-routes.ts";
import { pageOfList, paginate } from "../../../platform/db/paging.ts";
import { nextTurn } from "../../../platform/timers.ts";
import type { Repo } from "../../repos/index.ts";
import { findProtection, protectionRulesOf, pusherOf, ruleMatcher, rulesetTest } from "../../rules/index.ts";
import { commitPresenter, commitUrl } from "../commit-presenters.ts";
import { encodePath, repoPageUrl } from "../git-presenters.ts";
import { branchUrl, presentBranchBase } from "./presenters.ts";
import { findRenamedBranch } from "./redirects.ts";
import { changeBranchName, prepareRename } from "./rename.ts";

const folder = branchRef("");

export const listBranches: Handler<"listBranches"> = async ({ db, repo, query, page, view }) => {
  const protections = await protectionRulesOf(db, repo.id);
  const hasRuleset = await rulesetTest(db, repo);
  // Patterns cannot be matched in SQL. There may be many branches, so each batch has its own
  // match budget, and other requests run between batches.
  async function filter<Ref extends { name: string }>(refs: Ref[]): Promise<Ref[]> {
    const wanted: Ref[] = [];
    for (const batch of batches(refs)) {
      const [ruleFor, isCovered] = [ruleMatcher(protections), await rulesetTest(db, repo)];
      const isProtected = ({ name }: Ref): boolean => !!ruleFor(name.slice(folder.length)) || isCovered(name);
      wanted.push(...batch.filter((ref) => isProtected(ref) === query.protected));
      await nextTurn();
    }
    return wanted;
  }
  const all = refsStartingWith(db, repo.id, folder).orderBy("name");
  const refs =
    query.protected === undefined ? await paginate(all, page) : pageOfList(await filter(await all.execute()), page);
  const ruleOf = ruleMatcher(protections);
  return pageReply(refs, view, ({ name, sha }) => {
    const branch = name.slice(folder.length);
    const base = presentBranchBase(branch, ruleOf(branch)?.protection, hasRuleset(name), repo, view);
    return { ...base, commit: { sha, url: commitUrl(sha, repo, view) } };
  });
};

async function showBranch(
  context: Pick<CommonContext, "db" | "view" | "now">,
  repo: Repo,
  branch: string,
  sha: string,
): Promise<Schemas["Branch"]> {
  const { db, view, now } = context;
  const commit = await readCommit(db, repo.id, sha);
  const present = await commitPresenter({ db, view, now, repo }, [commit]);
  const hasRuleset = await rulesetTest(db, repo);
  const protection = await findProtection(db, repo.id, branch);
  const base = presentBranchBase(branch, protection, hasRuleset(branchRef(branch)), repo, view);
  const _links = { self: branchUrl(branch, repo, view), html: `${repoPageUrl(repo, view)}/tree/${encodePath(branch)}` };
  return { ...base, commit: await present(commit), _links };
}

export const getBranch: Handler<"getBranch"> = async (context) => {
  const { db, repo, view } = context;
  const { branch } = context.params;
  const sha = await readRef(db, repo.id, branchRef(branch));
  if (sha) return { status: 200, body: await showBranch(context, repo, branch, sha) };
  const renamed = await findRenamedBranch(db, repo.id, branch);
  if (renamed) throw new Moved(branchUrl(renamed, repo, view), true);
  await assertNoSubRoute(branch, (name) => readRef(db, repo.id, branchRef(name)));
  throw new NotFound("Branch not found");
};

export const renameBranch: Handler<"renameBranch"> = handlerWith(
  {
    prepare(context: Context<"renameBranch">) {
      const { db, repo, params, body } = context;
      return prepareRename(db, pusherOf(context), repo, params.branch, body.new_name, context);
    },
  },
  async (context) => {
    const { tx, viewer, params, body, prepared } = context;
    const { repo, sha } = await changeBranchName(tx, viewer, context.repo, params.branch, body.new_name, prepared);
    return { status: 201 as const, body: await showBranch(context, repo, body.new_name, sha) };
  },
);
