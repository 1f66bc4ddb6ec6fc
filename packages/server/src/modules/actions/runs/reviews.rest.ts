import { found } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { accountRefColumns, userFields } from "../../accounts/index.ts";
import { deploymentPresenter } from "../../deployments/index.ts";
import { presentEnvironmentSummary, presentReviewer, reviewersOf } from "../../environments/index.ts";
import { reviewAsApp } from "./custom-rules.ts";
import { findRun } from "./queries.ts";
import { pendingDeploymentsOf, reviewDeployments } from "./reviews.ts";

export const listPendingDeployments: Handler<"listPendingDeployments"> = async ({ db, viewer, repo, params, view }) => {
  const pending = await pendingDeploymentsOf(db, viewer, repo, found(await findRun(db, repo, params.run_id)));
  const environments = pending.map(({ environment }) => environment);
  const reviewers = await reviewersOf(db, viewer.visibility, environments);
  const body = pending.map(({ gate, environment, mayReviewAs }) => ({
    environment: presentEnvironmentSummary(environment, repo, view),
    wait_timer: gate.wait_timer,
    wait_timer_started_at: gate.wait_timer > 0 ? gate.created_at : null,
    current_user_can_approve: mayReviewAs !== undefined,
    reviewers: reviewers
      .filter(({ environment_id }) => environment_id === environment.id)
      .flatMap((reviewer) => presentReviewer(reviewer, repo, view)),
  }));
  return { status: 200, body };
};

export const reviewPendingDeployments: Handler<"reviewPendingDeployments"> = async (context) => {
  const { tx, db, viewer, repo, params, body } = context;
  const run = found(await findRun(db, repo, params.run_id));
  const reviewed = await reviewDeployments(tx, viewer, repo, run, body);
  return { status: 200, body: reviewed.map(await deploymentPresenter(context, reviewed)) };
};

export const reviewCustomRule: Handler<"reviewCustomRule"> = async ({ tx, db, repo, params, body }) => {
  await reviewAsApp(tx, repo, found(await findRun(db, repo, params.run_id)), body);
  return { status: 204 };
};

export const listRunReviews: Handler<"listRunReviews"> = async ({ db, repo, params, view }) => {
  const run = found(await findRun(db, repo, params.run_id));
  const ofRun = db.selectFrom("run_reviews").where("run_id", "=", run.id);
  const reviews = await ofRun
    .innerJoin("accounts", "accounts.id", "run_reviews.user_id")
    .select([...accountRefColumns, "run_reviews.id as review_id", "run_reviews.state", "run_reviews.comment"])
    .orderBy("run_reviews.id")
    .execute();
  const environments = await ofRun
    .innerJoin("run_review_environments as named", "named.review_id", "run_reviews.id")
    .innerJoin("environments", "environments.id", "named.environment_id")
    .selectAll("environments")
    .select("named.review_id")
    .orderBy("environments.id")
    .execute();
  const body = reviews.map(({ review_id, state, comment, ...user }) => ({
    environments: environments
      .filter((environment) => environment.review_id === review_id)
      .map((each) => ({
        ...presentEnvironmentSummary(each, repo, view),
        created_at: each.created_at,
        updated_at: each.updated_at,
      })),
    state,
    user: userFields(user, view),
    comment,
  }));
  return { status: 200, body };
};
