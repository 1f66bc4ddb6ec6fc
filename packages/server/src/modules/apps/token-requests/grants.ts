import { Invalid, NotFound } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Org } from "../../orgs/index.ts";
import { unknownTokens } from "./queries.ts";
import { denyTokens } from "./requests.ts";

export async function revokeGrant({ db }: WriteContext, org: Org, id: number): Promise<void> {
  if ((await unknownTokens(db, org, "approved", [id])).length > 0) throw new NotFound();
  await denyTokens(db, [id]);
}

/** Revokes all of them, or none. */
export async function revokeGrants({ db }: WriteContext, org: Org, ids: number[]): Promise<void> {
  const unknown = await unknownTokens(db, org, "approved", ids);
  if (unknown.length > 0) {
    const message = `These are not approved tokens of the organization: ${unknown.join(", ")}.`;
    throw new Invalid({ field: "pat_ids", code: "invalid", message });
  }
  await denyTokens(db, ids);
}
