import { readCommit } from "../../../git/history.ts";
import { found } from "../../../kernel/errors.ts";
import { avatarUrl } from "../../accounts/index.ts";
import { commitPresenter, commitUrl } from "../../refs/index.ts";
import { fullName } from "../../repos/index.ts";
import { protectionRulesOf, ruleMatcher, rulesetTest } from "../../rules/index.ts";
import { inDialect, type Payload } from "./context.ts";

const listedBranches = 10;

export const status: Payload<"status"> = async ({ status }, context) => {
  const { db, view, sender } = context;
  const repo = found(context.repo);
  const { id, sha, state, description, target_url, created_at } = status;
  const commit = await readCommit(db, repo.id, sha);
  const present = await commitPresenter({ ...context, repo }, [commit]);
  const tips = await db
    .selectFrom("git_refs")
    .select("name")
    .where("repo_id", "=", repo.id)
    .where("sha", "=", sha)
    .where("name", "like", "refs/heads/%")
    .orderBy("name")
    .limit(listedBranches)
    .execute();
  const [ruleFor, hasRuleset] = [ruleMatcher(await protectionRulesOf(db, repo.id)), await rulesetTest(db, repo)];
  const branches = tips.map(({ name: ref }) => {
    const name = ref.slice("refs/heads/".length);
    return {
      name,
      commit: { sha, url: commitUrl(sha, repo, view) },
      protected: !!ruleFor(name) || hasRuleset(ref),
    };
  });
  return {
    id,
    sha,
    name: fullName(repo),
    state,
    context: status.context,
    description,
    target_url,
    avatar_url: avatarUrl(sender.id, view),
    commit: inDialect(view, "Commit", await present(commit)),
    branches,
    created_at,
    updated_at: created_at,
  };
};
