import { branchRef } from "../../git/refs.ts";
import type { Subscribers } from "../../kernel/events.ts";

export const subscribers: Subscribers = {
  async "repo.default_branch_moved"(tx, { repo, sha, known }) {
    if (sha !== known)
      await (await import("./contributors/record.ts")).recordAuthors(tx, { repoId: repo.id, known }, sha);
  },
  async "ref.pushed"({ db }, { repo, name, after }) {
    if (after !== null || !name.startsWith(branchRef(""))) return;
    await (await import("./branches/redirects.ts")).dropRedirects(db, repo.id, name.slice(branchRef("").length));
  },
  async "repo.initialized"(tx, { repo, author, files }) {
    const { commitFiles } = await import("./commit-files.ts");
    await commitFiles(tx, repo, {
      branch: repo.default_branch,
      files,
      message: "Initial commit",
      author,
      actor: author,
    });
  },
  "repo.forked": async (tx, { fork, parent, onlyRefs }) =>
    (await import("./copied-refs.ts")).giveForkRefs(tx, fork, parent.id, onlyRefs),
};
