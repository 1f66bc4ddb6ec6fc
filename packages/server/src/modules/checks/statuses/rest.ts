import { NotFound } from "../../../kernel/errors.ts";
import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { findCommit, noCommit, type OnCommit, requireCommit } from "../commits.ts";
import { postStatus } from "./create.ts";
import { presentCombinedStatus, presentStatus, statusesUrl } from "./presenters.ts";
import { type CommitKey, combinedState, latestStatuses, statusHistory } from "./queries.ts";

async function commitInPath({ db, repo, params }: OnCommit): Promise<CommitKey> {
  const sha = await findCommit({ db, repo, params });
  if (!sha) throw new NotFound(noCommit(params.ref));
  return { repo_id: repo.id, sha };
}

export const createStatus: Handler<"createStatus"> = async ({ tx, db, repo, actor, params, body, view }) => {
  const sha = await requireCommit({ db, repo, params });
  const status = await postStatus(tx, repo, sha, body);
  return {
    status: 201,
    body: presentStatus(status, actor, repo, view),
    headers: { Location: statusesUrl(repo, sha, view) },
  };
};

export const listStatuses: Handler<"listStatuses" | "listStatusesLegacy"> = async (context) => {
  const { db, repo, page, view } = context;
  const history = await statusHistory(db, await commitInPath(context), page);
  return pageReply(history, view, ({ status, creator }) => presentStatus(status, creator, repo, view));
};

export const listStatusesLegacy: Handler<"listStatusesLegacy"> = listStatuses;

export const getCombinedStatus: Handler<"getCombinedStatus"> = async (context) => {
  const { db, repo, page, view } = context;
  const commit = await commitInPath(context);
  const latest = await latestStatuses(db, commit, page);
  const combined = { ...latest, sha: commit.sha, state: await combinedState(db, commit) };
  return { status: 200, body: presentCombinedStatus(combined, repo, view), total: latest.total };
};
