import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { isLiveAccount, isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { fullVisibility, reachesRepo, type Viewer } from "../../access/index.ts";
import { type AccountRef, accountsById } from "../../accounts/index.ts";
import { type Repo, selectRepos } from "../lookup.ts";
import type { RepoInvitation } from "../tables.ts";

type Invitations = SelectQueryBuilder<Tables, "repo_invitations" | "repos", RepoInvitation>;

const selectInvitations = (db: Db): Invitations =>
  db
    .selectFrom("repo_invitations")
    .innerJoin("repos", "repos.id", "repo_invitations.repo_id")
    .selectAll("repo_invitations")
    .where("repos.suspended", "=", 0)
    .where(isLiveRepo)
    .where(isLiveAccount("repo_invitations.user_id"))
    .where(isLiveAccount("repo_invitations.inviter_id"))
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
