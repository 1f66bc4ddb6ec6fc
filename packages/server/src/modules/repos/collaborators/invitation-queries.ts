import { type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { isLiveAccount, isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { fullVisibility, grantedRole, reachesRepo, repoRole, type Viewer } from "../../access/index.ts";
import { type AccountRef, accountsById } from "../../accounts/index.ts";
import { type Repo, selectRepos } from "../lookup.ts";
import type { RepoInvitation } from "../tables.ts";

type Invitations = SelectQueryBuilder<Tables, "repo_invitations" | "repos", RepoInvitation>;

/** Otherwise an invitation that was sent in good time would be a way back in for whoever lost the role. */
const senderAdministers = sql<SqlBool>`(${grantedRole(sql.ref<number>("repo_invitations.inviter_id"))} = ${sql.lit(repoRole.admin)}
  or exists (select 1 from apps join installations i on i.app_id = apps.id
    where apps.bot_id = repo_invitations.inviter_id and i.account_id = repos.owner_id and i.suspended_at is null
      and (i.selected = 0 or exists (select 1 from installation_repos ir
        where ir.installation_id = i.id and ir.repo_id = repos.id))))`;

const selectInvitations = (db: Db): Invitations =>
  db
    .selectFrom("repo_invitations")
    .innerJoin("repos", "repos.id", "repo_invitations.repo_id")
    .selectAll("repo_invitations")
    .where("repos.suspended", "=", 0)
    .where(isLiveRepo)
    .where(isLiveAccount("repo_invitations.user_id"))
    .where(isLiveAccount("repo_invitations.inviter_id"))
    .where(senderAdministers)
    .orderBy("repo_invitations.id");

export const invitationsTo = (db: Db, repo: Repo): Invitations => selectInvitations(db).where("repo_id", "=", repo.id);

/** The caller's own. An invitation shows its repository to a user who cannot read it yet, as far as the token reaches. */
export function invitationsOf(db: Db, { visibility, scopes }: Viewer): Invitations {
  const own = selectInvitations(db)
    .where("user_id", "=", visibility.userId ?? 0)
    .where(reachesRepo(visibility));
  return visibility.seesPrivate || scopes?.has("repo:invite") ? own : own.where("repos.private", "=", 0);
}

export const invitationAmong = async (invitations: Invitations, id: number): Promise<RepoInvitation> =>
  found(await invitations.where("repo_invitations.id", "=", id).executeTakeFirst());

export interface InvitationDetails {
  repos: Map<number, Repo>;
  accounts: Map<number | null, AccountRef>;
}

export async function loadInvitationDetails(db: Db, invitations: RepoInvitation[]): Promise<InvitationDetails> {
  const repoIds = invitations.map(({ repo_id }) => repo_id);
  const accountIds = invitations.flatMap(({ user_id, inviter_id }) => [user_id, inviter_id]);
  const repos = repoIds.length ? await selectRepos(db, fullVisibility).where("repos.id", "in", repoIds).execute() : [];
  return { repos: new Map(repos.map((repo) => [repo.id, repo])), accounts: await accountsById(db, accountIds) };
}
