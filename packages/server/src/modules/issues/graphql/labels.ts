import type { RepositoryLabelsArgs } from "@forgeline/contract/graphql";
import { nameKey } from "../../../kernel/db.ts";
import {
  batchedConnection,
  containing,
  type GraphqlContext,
  locatedAt,
  mutation,
  type Nodes,
  type Resolvers,
  rowLoader,
  type Typed,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { fullName, type InRepo, nodeInRepo } from "../../repos/index.ts";
import { addLabels, setLabels } from "../labels/apply.ts";
import { isDefaultLabel } from "../labels/defaults.ts";
import { addLabel, dropLabel, editLabel } from "../labels/labels.ts";
import { labelsOn } from "../labels/queries.ts";
import { findIssue } from "../queries.ts";
import type { Label } from "../tables.ts";
import { conversationTarget, labelNames } from "./access.ts";
import { issuesOfLabel } from "./lists.ts";
import { loadLabelNamed } from "./loaders.ts";
import { labelOrder } from "./shared-fields.ts";

type LabelSource = InRepo<Label>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Label: LabelSource;
  }
}

const loadLabel = rowLoader(({ db }, ids) => db.selectFrom("labels").selectAll().where("id", "in", ids).execute());

export const nodes = { Label: nodeInRepo("LA", loadLabel) } satisfies Nodes;

const labelsOf = batchedConnection(({ db }, { query: text, orderBy }: RepositoryLabelsArgs) => {
  const query = db.selectFrom("labels").selectAll();
  return {
    query: text ? query.where(containing(text, "name", "description")) : query,
    parent: "repo_id",
    ...labelOrder(orderBy),
  };
});

const byId = ({ id }: { id: string }, context: GraphqlContext) => context.node(id, "Label");
const byLabelableId = ({ labelableId }: { labelableId: string }, context: GraphqlContext) =>
  conversationTarget(context, labelableId);

const relabelled = async <Target extends Typed<"Issue" | "PullRequest">>({
  db,
  target,
}: GraphqlContext & { target: Target }) => ({
  labelable: { ...target, ...(await findIssue(db, target.repo_id, "id", target.id)) },
});

export const resolvers = {
  Repository: {
    label: (repo, { name }, context) => loadLabelNamed(context, repo, name),
    labels: (repo, args, context) => labelsOf(context, repo.id, args).map((label) => ({ ...label, repo })),
  },
  Label: {
    ...locatedAt(
      ({ repo, name }: InRepo<Label>) => `${accountPath(fullName(repo))}/labels/${encodeURIComponent(name)}`,
    ),
    id: ({ repo, id }) => nodeId("LA", repo.id, id),
    isDefault: ({ name }) => isDefaultLabel(name),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    repository: ({ repo }) => repo,
    issues: issuesOfLabel,
  },
  Mutation: {
    createLabel: mutation("createLabel", {
      target: ({ repositoryId }, context) => context.node(repositoryId, "Repository"),
      body: ({ name, color, description }) => ({ name, color, description: description ?? undefined }),
      run: async ({ tx, target: repo, body }) => ({ label: { ...(await addLabel(tx, repo.id, body)), repo } }),
    }),
    updateLabel: mutation("updateLabel", {
      target: byId,
      body: ({ name, color, description }) => ({ new_name: name ?? undefined, color: color ?? undefined, description }),
      run: async ({ tx, target, body }) => ({ label: { ...target, ...(await editLabel(tx, target, body)) } }),
    }),
    deleteLabel: mutation("deleteLabel", {
      target: byId,
      async run({ tx, target }) {
        await dropLabel(tx, target);
        return {};
      },
    }),
    addLabelsToLabelable: mutation("addLabelsToLabelable", {
      target: byLabelableId,
      async run(context) {
        const { tx, target, input } = context;
        await addLabels(tx, target.repo, target, await labelNames(context, target.repo, input.labelIds ?? []));
        return relabelled(context);
      },
    }),
    removeLabelsFromLabelable: mutation("removeLabelsFromLabelable", {
      target: byLabelableId,
      async run(context) {
        const { tx, target, input } = context;
        const removed = (await labelNames(context, target.repo, input.labelIds)).map(nameKey);
        const kept = (await labelsOn(tx.db, target.id)).flatMap(({ name, name_key }) =>
          removed.includes(name_key) ? [] : name,
        );
        await setLabels(tx, target.repo, target, kept);
        return relabelled(context);
      },
    }),
    clearLabelsFromLabelable: mutation("clearLabelsFromLabelable", {
      target: byLabelableId,
      async run(context) {
        await setLabels(context.tx, context.target.repo, context.target, []);
        return relabelled(context);
      },
    }),
  },
} satisfies Resolvers;
