import { type RawBuilder, type SqlBool, sql } from "kysely";

/** The id of the built-in app that workflows act as. It has no row. GitHub's has the same id, which rules name. */
export const workflowsAppId = 15368;

export const workflowsAppNames = { id: workflowsAppId, slug: "workflows", name: "Workflows", client_id: "workflows" };

/** A condition on a column that holds an app's id: neither the app nor its owner is deleted. Null meets it. */
export const ofLiveApp = (column: string): RawBuilder<SqlBool> =>
  sql`not exists (select 1 from apps as gone where gone.id = ${sql.ref(column)}
    and (gone.bot_id in (select id from deleted_accounts) or gone.owner_id in (select id from deleted_accounts)))`;
