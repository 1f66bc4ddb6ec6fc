import type { Schemas } from "@forgeline/contract";
import { Conflict, found, Invalid } from "../../../kernel/errors.ts";
import { mergeHandler, updateHandler } from "../../../modules/pulls/index.ts";
import type { PageContext } from "../context.ts";
import type { PageHandler } from "../route.ts";
import { loadPullPage, type PullPlace, pullPlace } from "./frame.tsx";
import { deletableHead } from "./merge-offers.ts";

const form =
  (message: string, write: (page: PageContext, place: PullPlace) => Promise<unknown>): PageHandler =>
  async (page) => {
    const place = await pullPlace(page);
    await write(page, place);
    return page.redirect(place.path, message);
  };

/** The API takes a missing one to mean any head. */
function shownHead(page: PageContext): string {
  if (!page.field("sha"))
    throw new Invalid({ field: "sha", code: "missing_field", message: "The head's sha is missing." });
  return page.field("sha");
}

/** The operation validates it. */
const methodIn = (page: PageContext, name: string): Schemas["MergeMethod"] =>
  page.field(name) as Schemas["MergeMethod"];

const reviewerIn = (page: PageContext): Schemas["ReviewerNames"] => {
  const [first = "", team] = page.field("reviewer").trim().replace(/^@/, "").split("/");
  return team ? { team_reviewers: [team] } : { reviewers: [first] };
};

/** By the end of each one's address. */
export const forms: Record<string, PageHandler> = {
  merge: form("The pull request was merged.", (page, { params }) => {
    const text = { commit_title: page.field("commit_title"), commit_message: page.form.get("commit_message") };
    const body = { ...text, merge_method: methodIn(page, "merge_method"), sha: shownHead(page) };
    return page.send("mergePull", { params, body }, mergeHandler(!page.form.has("bypass")));
  }),
  "auto-merge": form("Auto-merge is enabled.", (page, { params }) => {
    const text = {
      commit_title: page.field("commit_title") || null,
      commit_message: page.field("commit_message") || null,
    };
    const body = { ...text, merge_method: methodIn(page, "auto_method"), sha: shownHead(page) };
    return page.send("enableAutoMerge", { params, body });
  }),
  "auto-merge/disable": form("Auto-merge is disabled.", (page, { params }) =>
    page.send("disableAutoMerge", { params }),
  ),
  update: form("The branch was updated.", (page, { params }) => {
    const handler = updateHandler(page.field("method") === "rebase" ? "rebase" : "merge");
    return page.send("updatePullBranch", { params, body: { expected_head_sha: shownHead(page) } }, handler);
  }),
  ready: form("It is ready for review.", (page, { params }) => page.send("markPullReady", { params })),
  draft: form("It is now a draft.", (page, { params }) => page.send("convertPullToDraft", { params })),
  "branch/delete": form("The branch was deleted.", async (page) => {
    const params = await deletableHead(page, await loadPullPage(page));
    if (!params) throw new Conflict("The branch has changed or is in use, or you may not delete it.");
    return page.send("deleteRef", { params });
  }),
  "branch/restore": form("The branch was restored.", async (page) => {
    const { repo, ref, sha } = (await loadPullPage(page)).pull.head;
    const { owner, name } = found(repo ?? undefined);
    return page.send("createRef", {
      params: { owner: owner.login, repo: name },
      body: { ref: `refs/heads/${ref}`, sha },
    });
  }),
  "runs/:run/approve": form("The run was approved.", (page, { repo }) =>
    page.send("approveRun", { params: { ...repo.params, run_id: page.number("run") } }),
  ),
  reviewers: form("The review was requested.", (page, { params }) =>
    page.send("requestReviewers", { params, body: reviewerIn(page) }),
  ),
  "reviewers/remove": form("The request was withdrawn.", (page, { params }) =>
    page.send("removeRequestedReviewers", { params, body: { reviewers: [], ...reviewerIn(page) } }),
  ),
};
