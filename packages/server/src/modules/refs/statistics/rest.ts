import { branchRef, readRef } from "../../../git/refs.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { presentUser } from "../../accounts/index.ts";
import { codeFrequency, commitActivity, contributorWeeks, dayOf, participation, punchCard } from "./series.ts";
import { requestSummary } from "./store.ts";
import type { Summary } from "./summary.ts";

/** All five operations have the same. */
type Request = Context<"getPunchCard">;
type Present<Body> = (summary: Summary, today: number, context: Request) => Body | Promise<Body>;
type Answer<Body> = { status: 200; body: Body } | { status: 202; body: Record<string, never> };

const tooLarge = (message: string): Invalid => new Invalid({ code: "unprocessable", message }, message);

/** Undefined for a repository without commits. */
async function answer<Body>(context: Request, present: Present<Body>): Promise<Answer<Body> | undefined> {
  const { db, repo, services, now } = context;
  const tip = await readRef(db, repo.id, branchRef(repo.default_branch));
  if (!tip) return undefined;
  const summary = await requestSummary(services, repo, tip, now);
  if (!summary) return { status: 202, body: {} };
  if ("failure" in summary) throw tooLarge(summary.failure);
  return { status: 200, body: await present(summary, dayOf(now), context) };
}

const statistic = <Body>(present: Present<Body>) =>
  handlerWith(
    { heavy: true },
    async (context: Request) => (await answer(context, present)) ?? { status: 204 as const },
  );

export const getCodeFrequency: Handler<"getCodeFrequency"> = statistic((summary, today) => {
  if (summary.withoutLines) throw tooLarge(summary.withoutLines);
  return codeFrequency(summary, today);
});

export const getCommitActivity: Handler<"getCommitActivity"> = statistic(commitActivity);

export const getContributorStatistics: Handler<"getContributorStatistics"> = statistic(
  async (summary, today, { db, view }) =>
    (await contributorWeeks(db, summary, today)).map(({ account, total, weeks }) => ({
      author: presentUser(account, view),
      total,
      weeks,
    })),
);

export const getPunchCard: Handler<"getPunchCard"> = statistic(punchCard);

export const getParticipation: Handler<"getParticipation"> = handlerWith({ heavy: true }, async (context: Request) => {
  const present = (summary: Summary) => participation(context.db, summary, dayOf(context.now), context.repo.owner_id);
  return (await answer(context, present)) ?? { status: 200 as const, body: await present({ authors: [], hours: [] }) };
});
