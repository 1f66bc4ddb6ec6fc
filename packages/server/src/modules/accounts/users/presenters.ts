import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import type { View } from "../../../kernel/http/view.ts";
import { fullVisibility, publicVisibility, type Viewer } from "../../access/index.ts";
import type { Account } from "../accounts.ts";
import { followCounts } from "../follows/queries.ts";
import { gistTotals } from "../gist-totals.ts";
import { presentPlan } from "../plans.ts";
import { userFields } from "../presenters.ts";
import { countPrivateCollaborators, repoTotals } from "../repo-totals.ts";

function seesPrivateFields({ visibility, scopes, basic }: Viewer, account: Account): boolean {
  return visibility.granted && visibility.userId === account.id && (basic || scopes?.has("read:user") === true);
}

export async function loadProfile(db: Db, account: Account, view: View): Promise<Schemas["User"]> {
  const own = seesPrivateFields(view.viewer, account);
  const totals = await repoTotals(db, own ? fullVisibility : publicVisibility, account.id);
  const gists = await gistTotals(db, account.id);
  return {
    ...userFields(account, view),
    name: account.name,
    company: account.company,
    blog: account.blog ?? "",
    location: account.location,
    email: view.viewer.token ? account.public_email : null,
    hireable: account.hireable === null ? null : account.hireable === 1,
    bio: account.bio,
    twitter_username: account.twitter_username,
    public_repos: totals.public,
    public_gists: gists.public,
    ...(await followCounts(db, account.id)),
    created_at: account.created_at,
    updated_at: account.updated_at,
    ...(own && {
      user_view_type: "private",
      plan: { ...presentPlan("free"), collaborators: 0 },
      private_gists: gists.secret,
      total_private_repos: totals.private,
      owned_private_repos: totals.private,
      disk_usage: totals.kilobytes,
      collaborators: await countPrivateCollaborators(db, account.id),
      two_factor_authentication: false,
    }),
  };
}
