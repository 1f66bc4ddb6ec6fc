import { posix } from "node:path";
import { type ObjectType, parseTree, type TreeEntry, typeOfMode } from "../../../git/format.ts";
import { parseTag } from "../../../git/tag-format.ts";
import { findEntry, type PathEntry, treeReader } from "../../../git/trees.ts";
import { found, Refusal } from "../../../kernel/errors.ts";
import { type GraphqlContext, type Nodes, nodeType, type Resolvers } from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { fullName, type InRepo, loadRepo, type Repo } from "../../repos/index.ts";
import { shortened } from "../commit-lists.ts";
import { resolveObject } from "../resolve.ts";
import { loadCommit } from "./commits.ts";
import { loadContent, objectLoader } from "./reads.ts";
import { asObject, type GitObjectSource, loadFacts, type ObjectSource } from "./sources.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    TreeEntry: InRepo<PathEntry>;
  }
}

const prefixes = { commit: "C", tree: "TREE", blob: "B", tag: "TA" };

const objectNode = (type: ObjectType) =>
  nodeType(prefixes[type], ["number", "string"], async (context, repoId, sha): Promise<ObjectSource | undefined> => {
    const repo = await loadRepo(context, repoId);
    return repo && (await loadFacts(context, { repo, sha }))?.type === type ? { repo, sha } : undefined;
  });

export const nodes = {
  Commit: objectNode("commit"),
  Tree: objectNode("tree"),
  Blob: objectNode("blob"),
  Tag: objectNode("tag"),
} satisfies Nodes;

const commitPath = ({ repo, sha }: ObjectSource): string => `${accountPath(fullName(repo))}/commit/${sha}`;
const commitUrl = (source: ObjectSource, _: unknown, { view }: GraphqlContext): string => view.web + commitPath(source);

const objectFields = (type: ObjectType) => ({
  id: ({ repo, sha }: ObjectSource) => nodeId(prefixes[type], repo.id, sha),
  oid: ({ sha }: ObjectSource) => sha,
  abbreviatedOid: ({ sha }: ObjectSource) => sha.slice(0, 7),
  repository: ({ repo }: ObjectSource) => repo,
  commitResourcePath: commitPath,
  commitUrl,
});

async function findObject(
  context: GraphqlContext,
  repo: Repo,
  named: { sha: string; path?: string } | undefined,
): Promise<GitObjectSource | undefined> {
  const facts = named && (await loadFacts(context, { repo, sha: named.sha }));
  return named && facts && asObject(facts.type, { ...named, repo });
}

const maxTextBytes = 512 * 1024;
/** Git's own test for a binary file looks this far for a NUL. */
const sniffedBytes = 8000;

const isBinary = (content: Buffer): boolean => content.subarray(0, sniffedBytes).includes(0);
const loadIsBinary = objectLoader(isBinary, sniffedBytes);
const loadTag = objectLoader((content) =>
  shortened({ ...parseTag(content), signed: undefined, signedBytes: undefined }),
);
const sizeOf = async (source: ObjectSource, _: unknown, context: GraphqlContext): Promise<number> =>
  found(await loadFacts(context, source)).size;

export const resolvers = {
  Repository: {
    async object(repo, { oid, expression }, context) {
      if (oid) return findObject(context, repo, { sha: oid });
      if (typeof expression !== "string") throw new Refusal(422, 'Pass "oid" or "expression".');
      return findObject(context, repo, await resolveObject(context.db, repo, expression));
    },
  },
  Commit: {
    ...objectFields("commit"),
    resourcePath: commitPath,
    url: commitUrl,
    tree: async (commit, _, context) => ({ repo: commit.repo, sha: (await loadCommit(context, commit)).tree }),
    async file(commit, { path }, context) {
      const { repo } = commit;
      const entry = await findEntry(treeReader(context.db, repo.id), (await loadCommit(context, commit)).tree, path);
      return entry && { ...entry, repo };
    },
  },
  Tree: {
    ...objectFields("tree"),
    async entries(tree, _, context) {
      const folder = tree.path ? `${tree.path}/` : "";
      const place = ({ name, mode, sha }: TreeEntry) => ({ repo: tree.repo, path: folder + name, mode, sha });
      return parseTree(await loadContent(context, tree)).map(place);
    },
  },
  TreeEntry: {
    name: ({ path }) => posix.basename(path),
    extension: ({ path }) => posix.extname(path),
    mode: ({ mode }) => Number.parseInt(mode, 8),
    type: ({ mode }) => typeOfMode(mode),
    oid: ({ sha }) => sha,
    size: (entry, _, context) => (typeOfMode(entry.mode) === "blob" ? sizeOf(entry, _, context) : 0),
    object: (entry) => (typeOfMode(entry.mode) === "commit" ? null : asObject(typeOfMode(entry.mode), entry)),
    repository: ({ repo }) => repo,
  },
  Blob: {
    ...objectFields("blob"),
    byteSize: sizeOf,
    isBinary: (blob, _, context) => loadIsBinary(context, blob),
    isTruncated: async (blob, _, context) => (await sizeOf(blob, _, context)) > maxTextBytes,
    async text(blob, _, context) {
      const content = await loadContent(context, blob, maxTextBytes);
      // As a stream, it leaves out a character that the limit has cut.
      const stream = content.length === maxTextBytes;
      return isBinary(content) ? null : new TextDecoder("utf-8", { ignoreBOM: true }).decode(content, { stream });
    },
  },
  Tag: {
    ...objectFields("tag"),
    name: async (tag, _, context) => (await loadTag(context, tag)).name,
    message: async (tag, _, context) => (await loadTag(context, tag)).message,
    tagger: async (tag, _, context) => (await loadTag(context, tag)).tagger,
    async target(tag, _, context) {
      const { type, object } = await loadTag(context, tag);
      return asObject(type, { repo: tag.repo, sha: object });
    },
  },
} satisfies Resolvers;
