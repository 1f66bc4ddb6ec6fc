import type { ObjectName } from "@forgeline/contract/graphql";
import { graphqlAccess } from "@forgeline/contract/graphql-schema";
import { sql } from "kysely";
import { found, NotFound } from "../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  type Connection,
  type GraphqlContext,
  listConnection,
  mutation,
  type Nodes,
  nodeType,
  type PageArguments,
  type Resolvers,
} from "../../kernel/graphql/index.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { type Account, asActor, loadAccount } from "../accounts/index.ts";
import { selectReactions } from "./queries.ts";
import {
  contents,
  emojis,
  type Group,
  groupsOf,
  kinds,
  type ReactableKind,
  type ReactionOn,
  type Reactions,
  type Subject,
} from "./reactable.ts";
import type { Reaction, ReactionContent } from "./tables.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Reaction: ReactionOn;
    ReactionConnection: Reactions;
    ReactionGroup: Group;
  }
}

const findSubject = async (context: GraphqlContext, id: string): Promise<Subject> =>
  (await context.node(id, ...([...kinds.keys()] as ObjectName[]))) as Subject;

const kindOf = ({ __typename }: Subject): ReactableKind => found(kinds.get(__typename));

/** Only types that implement `Reactable` are in `kinds`, which the compiler cannot know. */
const asReactable = (subject: Subject): never => subject as never;

/** Seeing the subject may not be enough: the Contents permission shows a pull request, but not its reactions. */
async function showsReactions(context: GraphqlContext, { __typename, repo }: Subject): Promise<boolean> {
  const [operation] = graphqlAccess[`${__typename}.reactions`] ?? [];
  return !operation || context.may(operation, { repo });
}

/** It is found if its subject would list it. */
async function loadReaction(context: GraphqlContext, id: number): Promise<ReactionOn | undefined> {
  const { db } = context;
  const reaction = found(await db.selectFrom("reactions").selectAll().where("id", "=", id).executeTakeFirst());
  for (const { column, table, prefix } of kinds.values()) {
    const subjectId = reaction[column];
    if (subjectId === null) continue;
    const { rows } = await sql<{
      repo_id: number;
    }>`select repo_id from ${sql.table(table)} where id = ${subjectId}`.execute(db);
    const subject = await findSubject(context, nodeId(prefix, found(rows[0]).repo_id, subjectId)).catch(unlessNotFound);
    if (subject && (await showsReactions(context, subject))) return { ...reaction, repo: subject.repo, subject };
  }
  return undefined;
}

function unlessNotFound(error: unknown): undefined {
  if (error instanceof NotFound) return undefined;
  throw error;
}

export const nodes = { Reaction: nodeType("REA", ["number"], loadReaction) } satisfies Nodes;

const reactorsOf = batchedConnection(({ db }, args: PageArguments & { column: string; content: ReactionContent }) => ({
  query: db
    .selectFrom("reactions")
    .innerJoin("accounts", "accounts.id", "user_id")
    .selectAll("accounts")
    .where("content", "=", args.content)
    .where(isLiveAccount()),
  parent: `reactions.${args.column}`,
  order: [byNumber("reactions.id")],
}));

function reactors({ subject, tally }: Group, args: PageArguments, context: GraphqlContext): Connection<Account> {
  if (!tally) return listConnection(args, []);
  const page = reactorsOf(context, subject.id, { ...args, column: kindOf(subject).column, content: tally.content });
  return Object.assign(page, { totalCount: async () => tally.reactors });
}

const onSubject = {
  target: ({ subjectId }: { subjectId: string }, context: GraphqlContext) => findSubject(context, subjectId),
  operation: (subject: Subject) => kindOf(subject).operation,
};

const payload = async (context: GraphqlContext, subject: Subject, reaction: Reaction | undefined) => ({
  subject: asReactable(subject),
  reaction: reaction && { ...reaction, repo: subject.repo, subject },
  reactionGroups: await groupsOf(context, subject),
});

export const resolvers = {
  Reaction: {
    id: ({ id }) => nodeId("REA", id),
    databaseId: ({ id }) => id,
    content: ({ content }) => found(emojis.find((emoji) => contents[emoji] === content)),
    createdAt: ({ created_at }) => created_at,
    user: ({ user_id }, _, context) => loadAccount(context, user_id),
    reactable: ({ subject }) => asReactable(subject),
  },
  ReactionGroup: {
    createdAt: ({ tally }) => tally?.first_at,
    subject: ({ subject }) => asReactable(subject),
    viewerHasReacted: ({ tally }) => Boolean(tally?.own),
    reactors: (group, args, context) => reactors(group, args, context).map(asActor),
    users: reactors,
  },
  Mutation: {
    addReaction: mutation("addReaction", {
      ...onSubject,
      async run(context) {
        const { target, input } = context;
        const { reaction } = await kindOf(target).add(context, target, contents[input.content]);
        return payload(context, target, reaction);
      },
    }),
    removeReaction: mutation("removeReaction", {
      ...onSubject,
      async run(context) {
        const { tx, target, input } = context;
        const { column, remove } = kindOf(target);
        const alike = selectReactions(tx.db, { column, id: target.id }, contents[input.content]);
        const reaction = await alike.where("user_id", "=", tx.actor.id).executeTakeFirst();
        if (reaction) await remove(context, target, reaction.id);
        return payload(context, target, reaction);
      },
    }),
  },
} satisfies Resolvers;
