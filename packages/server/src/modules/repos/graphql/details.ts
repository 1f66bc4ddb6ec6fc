import { nameKey } from "../../../kernel/db.ts";
import { type Connection, listConnection, loader, type Resolvers } from "../../../kernel/graphql/index.ts";
import { avatarUrl, emailsOf, identityOf } from "../../accounts/index.ts";
import type { Repo } from "../lookup.ts";
import { optionsOf } from "../options.ts";

interface Language {
  name: string;
  size: number;
}

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Language: Language;
    LanguageEdge: { cursor: string; node: Language };
    LanguageConnection: Connection<Language> & { totalSize: number };
  }
}

/** Largest first. */
const languagesOf = ({ languages }: Repo): Language[] =>
  Object.entries<number>(JSON.parse(languages)).map(([name, size]) => ({ name, size }));

const maxInt = 2 ** 31 - 1;

const loadEmails = loader(({ db }, userIds: number[]) => Promise.all(userIds.map((id) => emailsOf(db, id))));

export const resolvers = {
  Repository: {
    repositoryTopics: ({ topics }, args) =>
      listConnection<string>(args, JSON.parse(topics)).map((name) => ({ topic: { name } })),
    languages(repo, args) {
      const languages = languagesOf(repo);
      const totalSize = Math.min(
        languages.reduce((sum, { size }) => sum + size, 0),
        maxInt,
      );
      const ordered = args.orderBy?.direction === "ASC" ? languages.reverse() : languages;
      return Object.assign(listConnection(args, ordered), { totalSize });
    },
    primaryLanguage: (repo) => languagesOf(repo)[0],
    isUserConfigurationRepository: (repo) =>
      repo.owner_type === "User" && !repo.private && repo.name_key === nameKey(repo.owner_login),
    squashMergeCommitTitle: (repo) => optionsOf(repo).squash_merge_commit_title,
    squashMergeCommitMessage: (repo) => optionsOf(repo).squash_merge_commit_message,
    mergeCommitTitle: (repo) => optionsOf(repo).merge_commit_title,
    mergeCommitMessage: (repo) => optionsOf(repo).merge_commit_message,
    viewerDefaultMergeMethod(repo) {
      const { allow_merge_commit, allow_squash_merge } = optionsOf(repo);
      return allow_merge_commit ? "MERGE" : allow_squash_merge ? "SQUASH" : "REBASE";
    },
    viewerDefaultCommitEmail: (_, __, { viewer: { actor }, now }) => actor && identityOf(actor, now).email,
    async viewerPossibleCommitEmails(_, __, context) {
      const { actor } = context.viewer;
      if (!actor) return null;
      const own = (await context.may("listEmails")) ? await loadEmails(context, actor.id) : [];
      const verified = own.flatMap(({ email, verified }) => (verified ? email : []));
      return [...new Set([identityOf(actor, context.now).email, ...verified])];
    },
    openGraphImageUrl: ({ owner_id }, _, { view }) => avatarUrl(owner_id, view),
    usesCustomOpenGraphImage: () => false,
    fundingLinks: () => [],
  },
  Language: { color: () => null },
  LanguageEdge: { size: ({ node }) => Math.min(node.size, maxInt) },
} satisfies Resolvers;
