import type { Schemas } from "@forgeline/contract";
import { sql } from "kysely";
import { type Db, flag, nameKey } from "../../kernel/db.ts";
import { Invalid, missing } from "../../kernel/errors.ts";
import { isLiveRepo } from "../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { repoRole, type Viewer } from "../access/index.ts";
import { type Account, findAccount } from "../accounts/index.ts";
import type { Org } from "../orgs/index.ts";
import { setCollaborator } from "./collaborators/collaborators.ts";
import { addTeam } from "./create.ts";
import { type Creator, destinationOrg } from "./destination.ts";
import { ownerOf, type Repo, repoById } from "./lookup.ts";
import { assertMayCreate, assertMayTransfer } from "./member-privileges.ts";
import { isNameTaken, nameTaken, normalizeRepoName } from "./names.ts";
import { inNetwork, networkRootOf, replaceUpstream } from "./network.ts";
import { redirectNames } from "./rename.ts";
import { leaveSelections } from "./selection.ts";
import { inheritedOptions } from "./signoff.ts";
import { changeRepo } from "./store.ts";
import { reviewForksOfNetwork } from "./suspension.ts";
import { visibilityOf } from "./tables.ts";

/** The rows by which the old owner's people, apps and machines reach a repository. */
const grants = [
  "collaborators",
  "repo_invitations",
  "team_repos",
  "installation_repos",
  "token_repos",
  "tokens",
  "runners",
  "runner_enrolments",
  "budgets",
  "migration_repos",
] as const;

const refusal = (message: string): Invalid => new Invalid({ field: "new_owner", message });

/** The organization, or undefined for a user. */
async function admit(creator: Creator, to: Account): Promise<Org | undefined> {
  const { viewer, actor } = creator;
  if (to.type === "Organization") return destinationOrg(creator, "new_owner", to.login);
  if (to.id === actor.id) return destinationOrg(creator, "new_owner", undefined);
  if (actor.site_admin && viewer.scopes?.has("site_admin")) return undefined;
  throw refusal(`Only a site administrator can transfer a repository to another user, as ${to.login} cannot be asked.`);
}

async function assertOutsideNetwork(db: Db, repo: Repo, to: Account): Promise<void> {
  const relatives = db
    .selectFrom("repos")
    .select("id")
    .where(inNetwork(networkRootOf(repo)))
    .where(isLiveRepo);
  if (await relatives.where("owner_id", "=", to.id).limit(1).executeTakeFirst())
    throw refusal(`${to.login} already has a repository of this fork network.`);
}

async function shareEnterprise(db: Db, ownerIds: number[]): Promise<boolean> {
  const [one, other] = await db
    .selectFrom("organizations")
    .select("enterprise_id")
    .where("id", "in", ownerIds)
    .execute();
  return Boolean(one?.enterprise_id) && one?.enterprise_id === other?.enterprise_id;
}

/** A file is deleted with the account that owns it. */
async function moveFiles(db: Db, { id, owner_id }: Repo): Promise<void> {
  const records = {
    artifact_id: sql`select id from artifacts where repo_id = ${id}`,
    cache_id: sql`select id from cache_entries where repo_id = ${id}`,
    large_file_id: sql`select id from large_files where repo_id = ${id}`,
    log_id: sql`select l.id from job_logs l join run_jobs j on j.id = l.job_id where j.repo_id = ${id}`,
    release_asset_id: sql`select a.id from release_assets a join releases r on r.id = a.release_id where r.repo_id = ${id}`,
  };
  for (const [column, ids] of Object.entries(records))
    await sql`update stored_files set owner_id = ${owner_id} where ${sql.ref(column)} in (${ids})`.execute(db);
}

export async function transferRepo(
  tx: WriteContext<Account>,
  viewer: Viewer,
  repo: Repo,
  { new_owner, new_name, team_ids = [] }: Schemas["RepositoryTransfer"],
): Promise<Repo> {
  const { db, actor, now } = tx;
  await assertMayTransfer(db, viewer.visibility, repo);
  // Otherwise its parent's owner would lose control of the copy.
  if (repo.forked_in_private) throw refusal("A fork of a private repository cannot be transferred.");
  const to = await findAccount(db, new_owner);
  if (!to || to.type === "Bot") throw missing("new_owner", `user or organization "${new_owner}"`);
  if (to.id === repo.owner_id) throw refusal(`The repository already belongs to ${to.login}.`);
  const org = await admit({ db, viewer, actor }, to);
  const internal = flag(repo.internal === 1 && (await shareEnterprise(db, [repo.owner_id, to.id])));
  await assertMayCreate(db, org, visibilityOf({ private: repo.private, internal }));
  await assertOutsideNetwork(db, repo, to);
  const name = new_name === undefined ? repo.name : normalizeRepoName(new_name);
  if (await isNameTaken(db, to.id, name)) throw new Invalid(nameTaken);
  await tx.emit({ type: "repo.renaming", repo, by: actor });
  await tx.emit({ type: "repo.transferring", repo });

  for (const table of grants) await db.deleteFrom(table).where("repo_id", "=", repo.id).execute();
  await leaveSelections(db, repo.id);
  await db.deleteFrom("custom_property_values").where("repo_id", "=", repo.id).execute();
  await redirectNames(db, repo.owner_login, [repo]);
  const options = JSON.stringify({ ...JSON.parse(repo.options), ...(await inheritedOptions(db, to.id)) });
  const security = { security_configuration_id: null, security_diverged: 0 } as const;
  await changeRepo(
    db,
    repo.id,
    { owner_id: to.id, name, name_key: nameKey(name), internal, options, ...security },
    now,
  );
  const moved = await repoById(db, repo.id);
  await moveFiles(db, moved);
  if (repo.private) await replaceUpstream(db, repo.id, repo.owner_id, to.id);

  if (org?.viewer_role === "member") await setCollaborator(db, moved, actor, repoRole.admin);
  for (const id of team_ids) await addTeam(tx, viewer, moved, "team_ids", id);
  await reviewForksOfNetwork(db, repo.id);
  await tx.emit({ type: "access.changed", ownerId: to.id });
  await tx.emit({ type: "repo.transferred", repo: await repoById(db, repo.id), from: ownerOf(repo) });
  return moved;
}
