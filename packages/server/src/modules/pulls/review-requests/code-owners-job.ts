import { hash } from "node:crypto";
import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { JobHandler } from "../../../kernel/job-runner.ts";
import { findAccount } from "../../accounts/index.ts";
import { repoById } from "../../repos/index.ts";
import { codeOwnersOf, type OwnerGroup } from "../code-owners/owners.ts";
import { verdictsOn } from "../reviews/standing.ts";
import { findPullById } from "../store.ts";
import { diffOfPull } from "../sync/compare.ts";
import { readTips } from "../sync/tips.ts";
import type { Pull } from "../tables.ts";
import type { Reviewer } from "./events.ts";
import { addRequests, withRoles } from "./requests.ts";

declare module "../../../kernel/jobs.ts" {
  interface JobPayloads {
    /** What a workflow caused is asked in its name and not in the author's, so that it starts no run. */
    "request-code-owners": { issueId: number; botId?: number | undefined };
  }
}

/** Paths can be long, and there can be thousands. */
const digestOf = (path: string): string => hash("sha256", path, "base64url").slice(0, 16);

/** Undefined if it is closed or a draft, or its repository cannot be changed. */
async function findReviewable(db: Db, id: number): Promise<Pull | undefined> {
  const pull = await findPullById(db, id);
  return pull && !pull.draft && (await readTips(db, pull)) ? pull : undefined;
}

async function checkedDigests(db: Db, { id }: Pull): Promise<string> {
  const row = await db.selectFrom("code_owner_checks").select("digests").where("issue_id", "=", id).executeTakeFirst();
  return row?.digests ?? "";
}

/** Without the author, and without those who have already given their verdict on this very head. */
async function ownersToAsk(db: Db, pull: Pull, groups: OwnerGroup[]): Promise<Reviewer[]> {
  const done = (await verdictsOn(db, pull)).flatMap(({ commit, reviewerId }) =>
    commit === pull.head_sha ? reviewerId : [],
  );
  const userIds = new Set(groups.flatMap(({ users }) => users.map(({ id }) => id)));
  const teamIds = new Set(groups.flatMap(({ teams }) => teams.map(({ id }) => id)));
  for (const id of [pull.author_id ?? 0, ...done]) userIds.delete(id);
  const theirTeams = db
    .selectFrom("team_members")
    .innerJoin("team_lineage", "team_lineage.team_id", "team_members.team_id")
    .select("ancestor_id");
  if (done.length > 0)
    for (const { ancestor_id } of await theirTeams.where("user_id", "in", done).execute()) teamIds.delete(ancestor_id);
  return [...[...userIds].map((userId) => ({ userId })), ...[...teamIds].map((teamId) => ({ teamId }))];
}

const basisOf = ({ head_sha, base_ref }: Pull, checked: string): string => `${head_sha} ${base_ref} ${checked}`;

/** Asks the owners of the files that the pull request has gained since the last run. */
export const runCodeOwnerRequests: JobHandler<"request-code-owners"> = async ({ issueId, botId }, services, signal) => {
  const { read } = services.store;
  const pull = await findReviewable(read, issueId);
  if (!pull) return;
  const [repo, checked] = [await repoById(read, pull.repo_id), await checkedDigests(read, pull)];
  const { files } = await diffOfPull({ services, signal }, repo.id, pull);
  const paths = new Set(files.flatMap(({ path, before }) => [path, before?.path ?? path]));
  const digests = new Map([...paths].map((path) => [digestOf(path), path]));
  const known = new Set(checked.split(" "));
  const gained = [...digests].flatMap(([digest, path]) => (known.has(digest) ? [] : path));
  const groups = await codeOwnersOf(read, repo, pull.base_sha, gained).catch((error) => {
    // Patterns that are too costly to match would be so on a retry too.
    if (error instanceof Invalid) return undefined;
    throw error;
  });
  if (!groups) return;

  await services.write(async (tx) => {
    const { db } = tx;
    const current = await findReviewable(db, issueId);
    // Whatever changed it has queued another job.
    if (!current || basisOf(current, await checkedDigests(db, current)) !== basisOf(pull, checked)) return;
    const check = { digests: [...digests.keys()].join(" ") };
    await db
      .insertInto("code_owner_checks")
      .values({ issue_id: issueId, ...check })
      .onConflict((conflict) => conflict.column("issue_id").doUpdateSet(check))
      .execute();
    const owners = await withRoles(db, repo, await ownersToAsk(db, current, groups));
    const requester = (await findAccount(db, botId ?? current.author_id ?? 0)) ?? null;
    await addRequests(tx.actingAs(requester), { repo, pull: current }, owners, true);
  });
};
