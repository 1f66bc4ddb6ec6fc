import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { Page } from "../../../platform/db/paging.ts";
import type { Visibility } from "../../access/index.ts";
import { selectRepos } from "../../repos/index.ts";
import { invalidQuery } from "../parser.ts";
import type { Condition } from "./conditions.ts";

export const maxResults = 1000;
const beyondResults = `Only the first ${maxResults} search results are available`;
const cannotBeSearched =
  "The listed users and repositories cannot be searched either because the resources do not exist or you do not have " +
  "permission to view them.";

export function assertWithinResults(page: Page): void {
  if ((page.number - 1) * page.size >= maxResults)
    throw new Invalid({ field: "page", code: "invalid", message: `${beyondResults}.` }, beyondResults);
}

/** `scope` holds for the repositories that a query names, by themselves or by their owner. */
export async function assertSearchable(db: Db, visibility: Visibility, scope: Condition | undefined): Promise<void> {
  if (scope && !(await selectRepos(db, visibility).where(scope).limit(1).executeTakeFirst()))
    throw invalidQuery(cannotBeSearched);
}
