import type { Schemas } from "@forgeline/contract";
import { assertNotEmpty, branchRef, refsStartingWith } from "../../../git/refs.ts";
import { batches } from "../../../kernel/db.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { protectionRulesOf, ruleMatcher, rulesetTest } from "../../rules/index.ts";
import { commitUrl } from "../commit-presenters.ts";
import { requireCommit } from "../resolve.ts";

const folder = branchRef("");

export const listBranchesWhereHead: Handler<"listBranchesWhereHead"> = async ({ db, repo, params, view }) => {
  await assertNotEmpty(db, repo.id);
  const sha = await requireCommit(db, repo, params.ref);
  const refs = await refsStartingWith(db, repo.id, folder).where("sha", "=", sha).orderBy("name").execute();
  const protections = await protectionRulesOf(db, repo.id);
  const commit = { sha, url: commitUrl(sha, repo, view) };
  const body: Schemas["HeadBranch"][] = [];
  // Each batch has its own budget for matching patterns.
  for (const batch of batches(refs)) {
    const [ruleFor, hasRuleset] = [ruleMatcher(protections), await rulesetTest(db, repo)];
    for (const ref of batch) {
      const name = ref.name.slice(folder.length);
      body.push({ name, commit, protected: !!ruleFor(name) || hasRuleset(ref.name) });
    }
    await yieldIfDue();
  }
  return { status: 200, body };
};
