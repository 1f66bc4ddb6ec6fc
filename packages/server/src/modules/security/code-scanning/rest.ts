import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply } from "../../../kernel/http/handler.ts";
import { accountsById } from "../../accounts/index.ts";
import { presentMinimalRepo } from "../../repos/index.ts";
import { visibilityOfAlerts, withRepos } from "../alerts/access.ts";
import { type Analysis, deleteAnalysis, findAnalysis, listAnalyses } from "./analyses.ts";
import { changeAlert } from "./dismissal.ts";
import { assertScansCode } from "./enabled.ts";
import { presentAnalysis, presentInstance, presentScanAlert, scanningUrl } from "./presenters.ts";
import { findScanAlert, listAlerts, listInstances, type ScanAlert } from "./queries.ts";
import { sarifOf } from "./sarif/write.ts";
import { addUpload, findUpload, jobOf, unpackSarif } from "./uploads.ts";

type AlertPath = Pick<Context<"getCodeScanningAlert">, "db" | "repo" | "params" | "view">;

const dismissersOf = (db: Db, alerts: ScanAlert[]): ReturnType<typeof accountsById> =>
  accountsById(
    db,
    alerts.map(({ dismissed_by_id }) => dismissed_by_id),
  );

async function loadAlert({ db, repo, params }: AlertPath): Promise<ScanAlert> {
  assertScansCode(repo);
  return found(await findScanAlert(db, repo.id, params.alert_number));
}

async function alertReply(context: AlertPath): Promise<{ status: 200; body: Schemas["CodeScanningAlert"] }> {
  const [{ db, repo, view }, alert] = [context, await loadAlert(context)];
  return { status: 200, body: presentScanAlert(alert, repo, await dismissersOf(db, [alert]), view) };
}

async function loadAnalysis({
  db,
  repo,
  params,
}: Pick<Context<"getCodeScanningAnalysis">, "db" | "repo" | "params">): Promise<Analysis> {
  assertScansCode(repo);
  return found(await findAnalysis(db, repo.id, params.analysis_id));
}

export const listCodeScanningAlerts: Handler<"listCodeScanningAlerts"> = async ({ db, repo, query, page, view }) => {
  assertScansCode(repo);
  const alerts = await listAlerts(db, { repoId: repo.id }, query, page);
  const people = await dismissersOf(db, alerts.rows);
  return pageReply(alerts, view, (alert) => presentScanAlert(alert, repo, people, view));
};

export const listOrgCodeScanningAlerts: Handler<"listOrgCodeScanningAlerts"> = async (context) => {
  const { db, viewer, org, query, page, view } = context;
  const visibility = visibilityOfAlerts(viewer);
  const { rows, total } = await listAlerts(db, { orgId: org.id, visibility }, query, page);
  const people = await dismissersOf(db, rows);
  const body = (await withRepos(db, visibility, rows)).map((alert) => ({
    ...presentScanAlert(alert, alert.repo, people, view),
    repository: presentMinimalRepo(alert.repo, view),
  }));
  return { status: 200, body, total };
};

export const getCodeScanningAlert: Handler<"getCodeScanningAlert"> = alertReply;

export const updateCodeScanningAlert: Handler<"updateCodeScanningAlert"> = async (context) => {
  await changeAlert(context.tx, context.viewer.visibility, context.repo, await loadAlert(context), context.body);
  return alertReply(context);
};

export const listCodeScanningInstances: Handler<"listCodeScanningInstances"> = async (context) => {
  const { db, query, page, view } = context;
  return pageReply(await listInstances(db, await loadAlert(context), query, page), view, presentInstance);
};

export const listCodeScanningAnalyses: Handler<"listCodeScanningAnalyses"> = async ({
  db,
  repo,
  query,
  page,
  view,
}) => {
  assertScansCode(repo);
  return pageReply(await listAnalyses(db, repo.id, query, page), view, (analysis) =>
    presentAnalysis(analysis, repo, view),
  );
};

export const getCodeScanningAnalysis: Handler<"getCodeScanningAnalysis"> = handlerWith(
  { heavy: true },
  async (context) => {
    const [{ db, repo, view, variant }, analysis] = [context, await loadAnalysis(context)];
    if (variant !== "sarif") return { status: 200, body: presentAnalysis(analysis, repo, view) };
    return { status: 200, variant, body: await sarifOf(db, analysis, `${scanningUrl(repo, view)}/alerts`) };
  },
);

export const deleteCodeScanningAnalysis: Handler<"deleteCodeScanningAnalysis"> = async (context) => {
  const { tx, repo, query, view } = context;
  const isConfirmed = (query.confirm_delete ?? "false") !== "false";
  const [next, beyond] = await deleteAnalysis(tx, await loadAnalysis(context), isConfirmed);
  const url = `${scanningUrl(repo, view)}/analyses/${next}`;
  return {
    status: 200,
    body: { next_analysis_url: beyond ? url : null, confirm_delete_url: next ? `${url}?confirm_delete=true` : null },
  };
};

export const uploadSarif: Handler<"uploadSarif"> = handlerWith(
  {
    heavy: true,
    async prepare({ repo, body }) {
      assertScansCode(repo);
      // Gzip's checksum finds whatever is not Base64.
      const content = Buffer.from(body.sarif, "base64");
      await unpackSarif(content);
      return content;
    },
  },
  async ({ tx, viewer, repo, body, view, prepared: content }) => {
    const { guid } = await addUpload(tx, repo, { ...body, content }, await jobOf(tx.db, viewer));
    return { status: 202, body: { id: guid, url: `${scanningUrl(repo, view)}/sarifs/${guid}` } };
  },
);

export const getSarifUpload: Handler<"getSarifUpload"> = async ({ db, viewer, repo, params, view }) => {
  assertScansCode(repo);
  const { guid, status, error } = found(await findUpload(db, repo.id, params.sarif_id, await jobOf(db, viewer)));
  const analyses_url = status === "complete" ? `${scanningUrl(repo, view)}/analyses?sarif_id=${guid}` : null;
  return { status: 200, body: { processing_status: status, analyses_url, errors: error ? [error] : null } };
};
