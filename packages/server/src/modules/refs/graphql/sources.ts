// A git object's source is only its repository and id, so any module can return one without reading it.

import { describeAcross } from "../../../git/across-repos.ts";
import type { ObjectType } from "../../../git/format.ts";
import type { ObjectFacts } from "../../../git/objects.ts";
import type { RefTarget } from "../../../git/refs.ts";
import { type GraphqlContext, repoKeyLoader, type Typed } from "../../../kernel/graphql/index.ts";
import { hasRepoKey } from "../../../kernel/in-repos.ts";
import type { InRepo, Repo } from "../../repos/index.ts";

/** The repository must hold the object. */
export type ObjectSource = InRepo<{ sha: string }>;

/** `prefix` and `name` together are the whole name. */
export type RefSource = InRepo<{ name: string; prefix: string }>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Ref: RefSource;
    Commit: ObjectSource;
    /** `path` is that of the folder, if it was reached through one. */
    Tree: ObjectSource & { path?: string };
    Blob: ObjectSource;
    Tag: ObjectSource;
  }
}

const typeNames = { commit: "Commit", tree: "Tree", blob: "Blob", tag: "Tag" } as const;

export type GitObjectSource = Typed<(typeof typeNames)[ObjectType]>;

export const asObject = (type: ObjectType, { repo, sha, path }: ObjectSource & { path?: string }): GitObjectSource =>
  ({ repo, sha, path, __typename: typeNames[type] }) as GitObjectSource;

const factsOf = repoKeyLoader(({ db }, keys) => describeAcross(db, keys));

export const loadFacts = async (
  context: GraphqlContext,
  { repo, sha }: ObjectSource,
): Promise<ObjectFacts | undefined> => (await factsOf(context, repo, sha))[0];

const targetsOf = repoKeyLoader(({ db }, keys) =>
  db
    .selectFrom("git_refs")
    .select(["repo_id as repoId", "name as key", "sha", "type", "tag_sha"])
    .where(hasRepoKey("name", keys))
    .execute(),
);

export const loadRefTarget = async (
  context: GraphqlContext,
  repo: Repo,
  name: string,
): Promise<RefTarget | undefined> => (await targetsOf(context, repo, name))[0];

/** `name` is whole, as in `refs/heads/main`. */
export function refSource(repo: Repo, name: string): RefSource {
  const prefix = name.slice(0, name.indexOf("/", "refs/".length) + 1);
  return { repo, prefix, name: name.slice(prefix.length) };
}

/** The same, if the ref exists. */
export const loadRef = async (context: GraphqlContext, repo: Repo, name: string): Promise<RefSource | undefined> =>
  (await loadRefTarget(context, repo, name)) && refSource(repo, name);

export const wholeName = ({ prefix, name }: RefSource): string => prefix + name;
