import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { Forbidden, found, Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { repoRole, repoRoleByAnyName, type Viewer } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import { findTeam, type Org, setTeamRepo } from "../orgs/index.ts";
import { setCollaborator } from "./collaborators/collaborators.ts";
import { findRepoById, type Repo } from "./lookup.ts";
import { assertMayCreate } from "./member-privileges.ts";
import { pickOptions } from "./options.ts";
import { namedValuesIn, setInitialValues } from "./properties/values.ts";
import { firstFiles } from "./starters/first-files.ts";
import { insertRepo, type NewRepo, visibilityAsked } from "./store.ts";
import type { RepoRow } from "./tables.ts";

export function assertMayGoPrivate({ visibility }: Viewer): void {
  if (!visibility.seesPrivate) throw new Forbidden("A private repository needs a token with the repo scope");
}

export async function assertMayInsertRepo(
  db: Db,
  viewer: Viewer,
  org: Org | undefined,
  values: NewRepo,
): Promise<void> {
  const visibility = visibilityAsked(values);
  if (visibility !== "public") assertMayGoPrivate(viewer);
  await assertMayCreate(db, org, visibility);
}

/** What creating and copying share: a repository that the caller administers, in `org` or else in the caller's account. */
export async function insertRepoFor(
  tx: WriteContext<Account>,
  viewer: Viewer,
  org: Org | undefined,
  values: NewRepo,
): Promise<RepoRow> {
  const { db, actor, now } = tx;
  await assertMayInsertRepo(db, viewer, org, values);
  const repo = await insertRepo(db, (org ?? actor).id, values, now);
  if (org?.viewer_role === "member") await setCollaborator(db, repo, actor, repoRole.admin);
  return repo;
}

/** Gives a team of the owner its usual role. `field` is where the request names it. */
export async function addTeam(
  tx: WriteContext,
  viewer: Viewer,
  repo: RepoRow,
  field: string,
  id: number,
): Promise<void> {
  const team = await findTeam(tx.db, viewer.visibility, repo.owner_id, id);
  if (!team) throw new Invalid({ field, code: "invalid", message: "The owner has no such team." });
  await setTeamRepo(tx, team, repo.id, repoRoleByAnyName[team.permission ?? "pull"]);
}

export async function createRepo(
  tx: WriteContext<Account>,
  viewer: Viewer,
  org: Org | undefined,
  input: Schemas["NewRepository"],
): Promise<Repo> {
  const { db } = tx;
  const repo = await insertRepoFor(tx, viewer, org, { ...input, options: pickOptions(input) });
  const files = await firstFiles(repo, org ?? tx.actor, input);
  await setInitialValues(db, repo, namedValuesIn(input.custom_properties ?? {}), viewer);
  await tx.emit({ type: "repo.created", repo, token: viewer.token });
  if (input.team_id !== undefined) await addTeam(tx, viewer, repo, "team_id", input.team_id);
  if (Object.keys(files).length > 0) await tx.emit({ type: "repo.initialized", repo, author: tx.actor, files });
  return found(await findRepoById(db, viewer.visibility, repo.id));
}
