import type { Schemas } from "@forgeline/contract";
import { found } from "../../kernel/errors.ts";
import type { Context, Handler, Reply } from "../../kernel/http/handler.ts";
import { presentMinimalRepo } from "../repos/index.ts";
import { callingApp } from "./apps.ts";
import { requireCommit } from "./commits.ts";
import { checkRunPresenter, checkSuitePresenter } from "./presenters.ts";
import { findCheckRun, findCheckSuite, pageOfCheckRuns, pageOfCheckSuites, type RunInSuite } from "./queries.ts";
import { rerequestRun, rerequestSuite } from "./rerequest.ts";
import { addCheckRun, editCheckRun } from "./runs/save.ts";
import { openSuite } from "./suites/create.ts";
import { preferencesOf, savePreferences } from "./suites/preferences.ts";

type InRepo = Pick<Context<"getCheckRun">, "db" | "repo" | "view">;

const runBody = async ({ db, repo, view }: InRepo, shown: RunInSuite): Promise<Schemas["CheckRun"]> =>
  (await checkRunPresenter(db, repo, [shown], view))(shown);

export const createCheckRun: Handler<"createCheckRun"> = async (context) => {
  const { tx, db, repo, viewer, body } = context;
  return { status: 201, body: await runBody(context, await addCheckRun(tx, repo, await callingApp(db, viewer), body)) };
};

export const getCheckRun: Handler<"getCheckRun"> = async (context) => {
  const { db, repo, params } = context;
  return { status: 200, body: await runBody(context, found(await findCheckRun(db, repo, params.check_run_id))) };
};

export const updateCheckRun: Handler<"updateCheckRun"> = async (context) => {
  const { tx, db, repo, viewer, params, body } = context;
  const before = found(await findCheckRun(db, repo, params.check_run_id));
  return {
    status: 200,
    body: await runBody(context, await editCheckRun(tx, await callingApp(db, viewer), before, body)),
  };
};

export const rerequestCheckRun: Handler<"rerequestCheckRun"> = async ({ tx, db, repo, viewer, params }) => {
  await rerequestRun(tx, await callingApp(db, viewer), found(await findCheckRun(db, repo, params.check_run_id)));
  return { status: 201, body: {} };
};

async function runsReply(
  { db, repo, query, page, view }: InRepo & Pick<Context<"listCommitCheckRuns">, "query" | "page">,
  scope: { sha: string } | { suiteId: number },
): Promise<Reply<"listSuiteCheckRuns">> {
  const { rows, total } = await pageOfCheckRuns(db, repo.id, scope, query, page);
  const runs = rows.map((row) => ({ run: row, suite: row }));
  const present = await checkRunPresenter(db, repo, runs, view);
  return { status: 200, body: { total_count: total, check_runs: runs.map(present) }, total };
}

export const listCommitCheckRuns: Handler<"listCommitCheckRuns"> = async (context) =>
  runsReply(context, { sha: await requireCommit(context) });

export const listSuiteCheckRuns: Handler<"listSuiteCheckRuns"> = async (context) => {
  const { db, repo, params } = context;
  return runsReply(context, { suiteId: found(await findCheckSuite(db, repo, params.check_suite_id)).id });
};

export const createCheckSuite: Handler<"createCheckSuite"> = async ({ tx, db, repo, viewer, body, view }) => {
  const { suite, isNew } = await openSuite(tx, repo, await callingApp(db, viewer), body.head_sha);
  const present = await checkSuitePresenter(db, repo, [suite], view);
  return { status: isNew ? 201 : 200, body: present(suite) };
};

export const getCheckSuite: Handler<"getCheckSuite"> = async ({ db, repo, params, view }) => {
  const suite = found(await findCheckSuite(db, repo, params.check_suite_id));
  const present = await checkSuitePresenter(db, repo, [suite], view);
  return { status: 200, body: present(suite) };
};

export const listCommitCheckSuites: Handler<"listCommitCheckSuites"> = async (context) => {
  const { db, repo, query, page, view } = context;
  const { rows, total } = await pageOfCheckSuites(db, repo.id, await requireCommit(context), query, page);
  const present = await checkSuitePresenter(db, repo, rows, view);
  return { status: 200, body: { total_count: total, check_suites: rows.map(present) }, total };
};

export const rerequestCheckSuite: Handler<"rerequestCheckSuite"> = async ({ tx, db, repo, viewer, params }) => {
  await rerequestSuite(tx, await callingApp(db, viewer), found(await findCheckSuite(db, repo, params.check_suite_id)));
  return { status: 201, body: {} };
};

export const setCheckPreferences: Handler<"setCheckPreferences"> = async ({ tx, db, repo, viewer, body, view }) => {
  await savePreferences(tx, repo, body, viewer.kind === "installation" ? await callingApp(db, viewer) : undefined);
  return {
    status: 200,
    body: { preferences: await preferencesOf(db, repo.id), repository: presentMinimalRepo(repo, view) },
  };
};
