import type { Expression, SqlBool } from "kysely";
import { sql } from "kysely";
import type { Context, Handler, Reply } from "../../kernel/http/handler.ts";
import { affiliatedWith } from "../access/index.ts";
import { issuesOfUser } from "./lists.ts";
import { withRepositories } from "./replies.ts";

async function ownIssues(
  { db, viewer, actor, query, page, view }: Omit<Context<"listOwnIssues">, "params">,
  within?: Expression<SqlBool>,
): Promise<Reply<"listOwnIssues">> {
  const { rows, total } = await issuesOfUser(db, viewer, { userId: actor.id, within }, query, page);
  return { status: 200, body: await withRepositories({ db, viewer, view }, rows), total };
}

export const listOwnIssues: Handler<"listOwnIssues"> = (context) => ownIssues(context);

export const listOwnRepoIssues: Handler<"listOwnRepoIssues"> = (context) =>
  ownIssues(context, affiliatedWith(context.actor.id, { owner: true, collaborator: true, member: false }));

export const listOwnOrgIssues: Handler<"listOwnOrgIssues"> = (context) =>
  ownIssues(context, sql`repos.owner_id = ${context.org.id}`);
