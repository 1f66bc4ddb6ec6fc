import { type GraphqlContext, type Typed, typed } from "../../../kernel/graphql/index.ts";
import { loadAccount } from "../../accounts/index.ts";
import { loadOrg, loadTeam } from "../../orgs/index.ts";
import type { ReviewRequest } from "../review-requests/tables.ts";

export type Reviewer = Typed<"User" | "Bot" | "Team">;

export async function reviewerOf(
  context: GraphqlContext,
  { user_id, team_id }: Pick<ReviewRequest, "user_id" | "team_id">,
): Promise<Reviewer | undefined> {
  const [account, team] = await Promise.all([loadAccount(context, user_id), loadTeam(context, team_id)]);
  if (account) return typed(account.type === "Bot" ? "Bot" : "User", account);
  const org = team && (await loadOrg(context, team.org_id));
  return team && org && (await context.may("getTeam", { org, team })) ? typed("Team", team) : undefined;
}
