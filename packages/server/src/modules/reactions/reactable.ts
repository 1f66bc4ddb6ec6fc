import type {
  ReactionContent as Emoji,
  Mutations,
  ObjectName,
  ReactableReactionsArgs,
  Source,
} from "@forgeline/contract/graphql";
import { sql } from "kysely";
import type { Tables } from "../../kernel/db.ts";
import {
  batchedConnection,
  byNumber,
  type Connection,
  type GraphqlContext,
  groupLoader,
  type Loader,
} from "../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Account } from "../accounts/index.ts";
import type { InRepo } from "../repos/index.ts";
import { reactionColumns } from "./queries.ts";
import type { AddedReaction } from "./reactions.ts";
import type { Reaction, ReactionContent, ReactionSubject } from "./tables.ts";

export const contents: Record<Emoji, ReactionContent> = {
  THUMBS_UP: "+1",
  THUMBS_DOWN: "-1",
  LAUGH: "laugh",
  HOORAY: "hooray",
  CONFUSED: "confused",
  HEART: "heart",
  ROCKET: "rocket",
  EYES: "eyes",
};
export const emojis = Object.keys(contents) as Emoji[];

type Column = ReactionSubject["column"];
type Row = InRepo<{ id: number }>;
export type Subject = Row & { __typename: string };
type Writing = GraphqlContext & { tx: WriteContext<Account> };

/** How reactions to one GraphQL type are stored and judged. */
export interface ReactableKind<Of = Row> {
  column: Column;
  /** The subject's table, and the prefix of its node ids. */
  table: keyof Tables;
  prefix: string;
  /** Its rule governs removing a reaction too. */
  operation: Mutations["addReaction"]["operation"];
  viewerCanReact(subject: Of, context: GraphqlContext): Promise<boolean>;
  add(context: Writing, subject: Of, content: ReactionContent): Promise<AddedReaction>;
  remove(context: Writing, subject: Of, id: number): Promise<void>;
}

/** By the name of the type. The modules of the subjects come later, so they add themselves with `reactable`. */
export const kinds = new Map<string, ReactableKind>();

interface Tally {
  subject_id: number;
  content: ReactionContent;
  first_at: string;
  /** Without deleted accounts. */
  reactors: number;
  own: number;
}

export interface Group {
  subject: Subject;
  content: Emoji;
  tally: Tally | undefined;
}

export type ReactionOn = InRepo<Reaction> & { subject: Subject };
export type Reactions = Connection<ReactionOn> & { viewerHasReacted(): Promise<boolean> };

const talliesBy = (column: Column): Loader<number, Tally[]> =>
  groupLoader<Tally>(
    ({ db, viewer }, ids) =>
      db
        .selectFrom("reactions")
        .select([
          sql.ref<number>(column).as("subject_id"),
          "content",
          sql<string>`min(created_at)`.as("first_at"),
          sql<number>`count(case when ${isLiveAccount("user_id")} then user_id end)`.as("reactors"),
          sql<number>`count(case when user_id = ${viewer.actor?.id ?? 0} then 1 end)`.as("own"),
        ])
        .where(column, "in", ids)
        .groupBy([column, "content"])
        .execute(),
    ({ subject_id }) => subject_id,
  );

const tallyLoaders = new Map<Column, Loader<number, Tally[]>>();

async function talliesOf(context: GraphqlContext, { __typename, id }: Subject): Promise<Tally[]> {
  const column = kinds.get(__typename)?.column;
  return (column && tallyLoaders.get(column)?.(context, id)) ?? [];
}

export async function groupsOf(context: GraphqlContext, subject: Subject): Promise<Group[]> {
  const tallies = await talliesOf(context, subject);
  return emojis.map((content) => ({
    subject,
    content,
    tally: tallies.find((one) => one.content === contents[content]),
  }));
}

const reactionsOf = batchedConnection(
  ({ db }, { column, content, orderBy }: ReactableReactionsArgs & { column: Column }) => {
    const query = db.selectFrom("reactions").select(reactionColumns);
    return {
      query: content ? query.where("content", "=", contents[content]) : query,
      parent: column,
      order: [byNumber("id")],
      direction: orderBy?.direction,
    };
  },
);

export interface ReactableFields<Of> {
  databaseId(source: Of): number;
  reactionGroups(source: Of, args: unknown, context: GraphqlContext): Promise<Group[]>;
  reactions(source: Of, args: ReactableReactionsArgs, context: GraphqlContext): Reactions;
  viewerCanReact(source: Of, args: unknown, context: GraphqlContext): Promise<boolean>;
}

/** Gives the resolvers of `Reactable` for a type, and lets `addReaction` and `removeReaction` take its ids. */
export function reactable<Name extends ObjectName, Of extends Row = Source<Name> & Row>(
  name: Name,
  kind: ReactableKind<Of>,
): ReactableFields<Of> {
  const { column } = kind;
  kinds.set(name, kind);
  if (!tallyLoaders.has(column)) tallyLoaders.set(column, talliesBy(column));
  const asSubject = (source: Of): Subject => ({ ...source, __typename: name });
  return {
    databaseId: ({ id }) => id,
    reactionGroups: (source, _, context) => groupsOf(context, asSubject(source)),
    reactions(source, args, context) {
      const subject = asSubject(source);
      const page = reactionsOf(context, source.id, { ...args, column });
      return Object.assign(
        page.map((reaction) => ({ ...reaction, repo: source.repo, subject })),
        { viewerHasReacted: async () => (await talliesOf(context, subject)).some(({ own }) => own > 0) },
      );
    },
    viewerCanReact: (source, _, context) => kind.viewerCanReact(source, context),
  };
}
