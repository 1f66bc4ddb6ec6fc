import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import { found } from "../../../kernel/errors.ts";
import type { Context, Handler, Reply } from "../../../kernel/http/handler.ts";
import { withRepos } from "../alerts/access.ts";
import { pageOfAlerts } from "../alerts/paging.ts";
import * as create from "./create.ts";
import { editAdvisory } from "./edit.ts";
import { setReviewed } from "./listing.ts";
import { presentRepoAdvisories } from "./presenters.ts";
import { findRepoAdvisory, selectAdvisories } from "./queries.ts";
import type { RepoAdvisory } from "./tables.ts";

const sortValues = {
  created: sql<string>`repo_advisories.created_at`,
  updated: sql<string>`repo_advisories.updated_at`,
  published: sql<string>`coalesce(repo_advisories.published_at, repo_advisories.created_at)`,
};

async function listWhere(
  context: Omit<Context<"listRepoAdvisories">, "repo" | "params">,
  column: "repos.id" | "repos.owner_id",
  id: number,
): Promise<Reply<"listRepoAdvisories">> {
  const { db, viewer, query } = context;
  const { state, sort, direction } = query;
  const all = selectAdvisories(db, viewer.visibility).where(column, "=", id);
  const order = { sort, value: sortValues[sort], idColumn: "repo_advisories.id", direction };
  const { shown, links } = await pageOfAlerts(state ? all.where("state", "=", state) : all, order, context);
  const advisories = await withRepos(db, viewer.visibility, shown);
  return { status: 200, body: await presentRepoAdvisories(context, viewer.visibility, advisories), links };
}

export const listRepoAdvisories: Handler<"listRepoAdvisories"> = (context) =>
  listWhere(context, "repos.id", context.repo.id);

export const listOrgAdvisories: Handler<"listOrgAdvisories"> = (context) =>
  listWhere(context, "repos.owner_id", context.org.id);

async function show(
  context: Pick<Context<"getRepoAdvisory">, "db" | "view" | "viewer" | "repo">,
  { ghsa_id }: Pick<RepoAdvisory, "ghsa_id">,
): Promise<Schemas["RepositoryAdvisory"]> {
  const { db, viewer, repo } = context;
  const advisory = found(await findRepoAdvisory(db, viewer.visibility, repo.id, ghsa_id));
  return found((await presentRepoAdvisories(context, viewer.visibility, [{ ...advisory, repo }]))[0]);
}

export const getRepoAdvisory: Handler<"getRepoAdvisory"> = async (context) => ({
  status: 200,
  body: await show(context, context.params),
});

export const createRepoAdvisory: Handler<"createRepoAdvisory"> = async (context) => ({
  status: 201,
  body: await show(context, await create.draftAdvisory(context.tx, context.repo, context.body)),
});

export const reportVulnerability: Handler<"reportVulnerability"> = async (context) => ({
  status: 201,
  body: await show(context, await create.reportVulnerability(context.tx, context.repo, context.body)),
});

export const updateRepoAdvisory: Handler<"updateRepoAdvisory"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const before = found(await findRepoAdvisory(tx.db, viewer.visibility, repo.id, params.ghsa_id));
  return { status: 200, body: await show(context, await editAdvisory(tx, viewer.visibility, repo, before, body)) };
};

export const getPrivateReporting: Handler<"getPrivateReporting"> = ({ repo }) => ({
  status: 200,
  body: { enabled: create.takesReports(repo) },
});

export const enablePrivateReporting: Handler<"enablePrivateReporting"> = async ({ tx, repo }) => {
  await create.setPrivateReporting(tx, repo, "enabled");
  return { status: 204 };
};

export const disablePrivateReporting: Handler<"disablePrivateReporting"> = async ({ tx, repo }) => {
  await create.setPrivateReporting(tx, repo, "disabled");
  return { status: 204 };
};

export const reviewAdvisory: Handler<"reviewAdvisory"> = async ({ tx, params }) => {
  await setReviewed(tx, params.ghsa_id, true);
  return { status: 204 };
};

export const unreviewAdvisory: Handler<"unreviewAdvisory"> = async ({ tx, params }) => {
  await setReviewed(tx, params.ghsa_id, false);
  return { status: 204 };
};
