import type { Schemas } from "@forgeline/contract";
import { type CommonContext, type Handler, pageReply } from "../../../kernel/http/handler.ts";
import type { Renderable } from "../../../kernel/http/json.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { accountsById } from "../../accounts/index.ts";
import type { Repo } from "../../repos/index.ts";
import type { Milestone } from "../tables.ts";
import { addMilestone, dropMilestone, editMilestone } from "./milestones.ts";
import { milestoneUrl, presentMilestone } from "./presenters.ts";
import { milestoneByNumber, selectRepoMilestones } from "./queries.ts";

async function milestoneBody(
  { db, repo, view }: Pick<CommonContext, "db" | "view"> & { repo: Repo },
  milestone: Milestone,
): Promise<Renderable<Schemas["Milestone"]>> {
  const creators = await accountsById(db, [milestone.creator_id]);
  return presentMilestone(milestone, repo, creators.get(milestone.creator_id), view);
}

export const listMilestones: Handler<"listMilestones"> = async ({ db, repo, query, page, view }) => {
  const milestones = await paginate(selectRepoMilestones(db, repo.id, query), page);
  const creators = await accountsById(
    db,
    milestones.rows.map(({ creator_id }) => creator_id),
  );
  return pageReply(milestones, view, (one) => presentMilestone(one, repo, creators.get(one.creator_id), view));
};

export const createMilestone: Handler<"createMilestone"> = async (context) => {
  const { tx, repo, body, view } = context;
  const milestone = await addMilestone(tx, repo.id, body);
  const headers = { Location: milestoneUrl(repo, milestone.number, view) };
  return { status: 201, body: await milestoneBody(context, milestone), headers };
};

export const getMilestone: Handler<"getMilestone"> = async (context) => {
  const { db, repo, params } = context;
  return {
    status: 200,
    body: await milestoneBody(context, await milestoneByNumber(db, repo.id, params.milestone_number)),
  };
};

export const updateMilestone: Handler<"updateMilestone"> = async (context) => {
  const { tx, db, repo, params, body } = context;
  const before = await milestoneByNumber(db, repo.id, params.milestone_number);
  return { status: 200, body: await milestoneBody(context, await editMilestone(tx, before, body)) };
};

export const deleteMilestone: Handler<"deleteMilestone"> = async ({ tx, db, repo, params }) => {
  await dropMilestone(tx, await milestoneByNumber(db, repo.id, params.milestone_number));
  return { status: 204 };
};
