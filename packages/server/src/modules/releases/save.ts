import type { Schemas } from "@forgeline/contract";
import { type Db, flag, stamps } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { lockTag } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Pusher } from "../rules/index.ts";
import { immutabilityOf } from "./immutability.ts";
import { settleLatest } from "./latest.ts";
import { selectReleases } from "./queries.ts";
import { isFull, type Release, tagRef } from "./tables.ts";
import { assertTagName, claimTag, commitOf, keepTarget } from "./tags.ts";

export interface ReleaseInput {
  tag_name?: string;
  target_commitish?: string;
  name?: string | null;
  body?: string | null;
  draft?: boolean;
  prerelease?: boolean;
  make_latest?: Schemas["MakeLatest"];
}

const editable = ["tag_name", "target_commitish", "name", "body", "draft", "prerelease", "make_latest"] as const;
type Fields = Pick<Release, (typeof editable)[number]>;

/** The fields of a new release, or of one after an edit. */
export const fieldsAfter = (repo: Repo, input: ReleaseInput, before?: Release): Fields => ({
  tag_name: input.tag_name ?? before?.tag_name ?? "",
  target_commitish: input.target_commitish || (before?.target_commitish ?? repo.default_branch),
  name: input.name === undefined ? (before?.name ?? null) : input.name,
  body: input.body === undefined ? (before?.body ?? null) : input.body,
  draft: flag(input.draft ?? before?.draft === 1),
  prerelease: flag(input.prerelease ?? before?.prerelease === 1),
  make_latest: input.make_latest ?? before?.make_latest ?? "true",
});

async function checkDraft(db: Db, repo: Repo, fields: Fields, before?: Release): Promise<void> {
  if (fields.tag_name !== "") assertTagName(fields.tag_name);
  // The default branch may be missing, as in an empty repository, and an old target may be gone.
  if (fields.target_commitish !== (before?.target_commitish ?? repo.default_branch)) await commitOf(db, repo, fields);
}

type Publication = Pick<Release, "published_tag" | "published_at" | "immutable" | "created_at" | "draft_sha">;

/** Creates and locks the tag as needed, and gives the columns that follow from being published or not. */
async function publicationOf(
  tx: WriteContext,
  repo: Repo,
  fields: Fields,
  pusher?: Pusher,
  before?: Release,
): Promise<Publication> {
  const { db, now } = tx;
  if (fields.draft) {
    await checkDraft(db, repo, fields, before);
    const draft_sha = await keepTarget(db, repo, fields.target_commitish);
    return { published_tag: null, published_at: null, immutable: 0, created_at: before?.created_at ?? now, draft_sha };
  }
  if (before?.published_tag === fields.tag_name) {
    const { published_tag, published_at, immutable, created_at } = before;
    return { published_tag, published_at, immutable, created_at, draft_sha: null };
  }
  const created_at = await claimTag(tx, repo, fields, pusher);
  const { enabled } = await immutabilityOf(db, repo);
  if (enabled) await lockTag(db, repo.id, tagRef(fields.tag_name), 0);
  return {
    published_tag: fields.tag_name,
    published_at: before?.published_at ?? now,
    immutable: flag(enabled),
    created_at,
    draft_sha: null,
  };
}

const reload = (db: Db, { id, repo_id }: Release): Promise<Release> =>
  selectReleases(db, repo_id, true).where("id", "=", id).executeTakeFirstOrThrow();

/** A new tag is checked against the rules only for a `pusher`. A seed and an import have none. */
export async function addRelease(tx: WriteContext, repo: Repo, input: ReleaseInput, pusher?: Pusher): Promise<Release> {
  const { db, actor, now } = tx;
  const fields = fieldsAfter(repo, input);
  const publication = await publicationOf(tx, repo, fields, pusher);
  const row = await db
    .insertInto("releases")
    .values({ repo_id: repo.id, author_id: actor?.id ?? null, ...stamps(now), ...fields, ...publication })
    .returningAll()
    .executeTakeFirstOrThrow();
  await settleLatest(db, row, row.make_latest);
  const release = await reload(db, row);
  await tx.emit({ type: "release.created", repo, release });
  if (!release.draft) await tx.emit({ type: "release.published", repo, release });
  return release;
}

function assertStaysImmutable(before: Release, fields: Fields): void {
  const field = (["tag_name", "target_commitish", "draft"] as const).find((name) => fields[name] !== before[name]);
  if (field) throw new Invalid({ field, message: `${field} cannot be changed when release is immutable` });
}

export async function editRelease(
  tx: WriteContext,
  repo: Repo,
  before: Release,
  input: ReleaseInput,
  pusher?: Pusher,
): Promise<Release> {
  const { db, now } = tx;
  const fields = fieldsAfter(repo, input, before);
  if (before.immutable) assertStaysImmutable(before, fields);
  const isChanged = editable.some((name) => fields[name] !== before[name]);
  const row = !isChanged
    ? before
    : await db
        .updateTable("releases")
        .set({ ...fields, ...(await publicationOf(tx, repo, fields, pusher, before)), updated_at: now })
        .where("id", "=", before.id)
        .returningAll()
        .executeTakeFirstOrThrow();
  await settleLatest(db, row, isFull(before) ? input.make_latest : row.make_latest);
  const release = await reload(db, row);
  if (isChanged || release.latest !== before.latest) await tx.emit({ type: "release.edited", repo, release, before });
  if (before.draft && !release.draft) await tx.emit({ type: "release.published", repo, release });
  return release;
}
