import { Invalid } from "../../../kernel/errors.ts";
import type { PageContext } from "../context.ts";

/** Undefined if the query is refused. The page then shows why. */
export async function unlessInvalid<Result>(page: PageContext, search: Promise<Result>): Promise<Result | undefined> {
  try {
    return await search;
  } catch (error) {
    if (!(error instanceof Invalid)) throw error;
    page.refusal = error;
    page.status = error.status;
    return undefined;
  }
}
