import { assertRecipients, type Budget, saveBudget, selectBudgets } from "../../domain/budgets.ts";
import { found } from "../../domain/errors.ts";
import type { Context, Handler } from "../../http/handler.ts";
import { paginate } from "../../platform/paging.ts";
import { presentBudget } from "./presenters.ts";

async function loadBudget({ db, viewer, org, params }: Omit<Context<"getBudget">, "body">): Promise<Budget> {
  const query = selectBudgets(db, viewer.sight, org).where("uuid", "=", params.budget_id.toLowerCase());
  return found(await query.executeTakeFirst());
}

export const listBudgets: Handler<"listBudgets"> = async ({ db, viewer, org, page }) => {
  const { rows, total } = await paginate(selectBudgets(db, viewer.sight, org).orderBy("budgets.id"), page);
  const budgets = rows.map((budget) => presentBudget(budget, org));
  return { status: 200, body: { budgets, has_next_page: page.number * page.size < total }, total };
};

export const getBudget: Handler<"getBudget"> = async (context) => ({
  status: 200,
  body: presentBudget(await loadBudget(context), context.org),
});

export const createBudget: Handler<"createBudget"> = async ({ db, viewer, org, body }) => {
  await assertRecipients(db, body);
  return { status: 201, body: presentBudget(await saveBudget(db, viewer.sight, org, body), org) };
};

export const updateBudget: Handler<"updateBudget"> = async (context) => {
  const { db, viewer, org, body } = context;
  const old = presentBudget(await loadBudget(context), org);
  await assertRecipients(db, body);
  const keepsScope = (body.budget_scope ?? old.budget_scope) === old.budget_scope;
  const settings = {
    ...old,
    ...body,
    budget_entity_name: body.budget_entity_name ?? (keepsScope ? old.budget_entity_name : ""),
    budget_alerting: { ...old.budget_alerting, ...body.budget_alerting },
  };
  const budget = presentBudget(await saveBudget(db, viewer.sight, org, settings, old.id), org);
  return { status: 200, body: { message: "Budget successfully updated.", budget } };
};

export const deleteBudget: Handler<"deleteBudget"> = async (context) => {
  const { id, uuid } = await loadBudget(context);
  await context.db.deleteFrom("budgets").where("id", "=", id).execute();
  return { status: 200, body: { message: "Budget successfully deleted.", id: uuid } };
};
