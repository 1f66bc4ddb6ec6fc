import type { RepositoryIssueTypesArgs } from "@forgeline/contract/graphql";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type GraphqlContext,
  listConnection,
  lower,
  mutation,
  type Nodes,
  nodeType,
  nodeWith,
  type Resolvers,
  resolved,
  upper,
} from "../../../kernel/graphql/index.ts";
import { loadOrg } from "../../orgs/index.ts";
import type { Repo } from "../../repos/index.ts";
import { editIssue } from "../edit.ts";
import { assertTriageRole } from "../guards.ts";
import type { IssueType } from "../tables.ts";
import { issueTypeNodeId } from "../types/presenters.ts";
import { addIssueType, editIssueType, removeIssueType } from "../types/types.ts";
import { issueTarget } from "./access.ts";
import { loadOwnersTypes, mayRead } from "./loaders.ts";

/** With the repository or the organization through which it was reached, whose rule then applies. */
type IssueTypeSource = IssueType & ({ repo: Repo } | { org: { id: number } });

declare module "@forgeline/contract/graphql" {
  interface Sources {
    IssueType: IssueTypeSource;
  }
}

const inOrg = (type: IssueType): IssueTypeSource => ({ ...type, org: { id: type.org_id } });

export const nodes = {
  IssueType: nodeType("IT", ["number", "number"], async (context, orgId, id) => {
    const type = (await loadOwnersTypes(context, orgId)).find((one) => one.id === id);
    return type && (await loadOrg(context, orgId)) && inOrg(type);
  }),
} satisfies Nodes;

async function typeIn(
  context: GraphqlContext,
  repo: Repo,
  matches: (type: IssueType) => boolean,
): Promise<IssueTypeSource | undefined> {
  const types = mayRead(context, repo, 0) ? await loadOwnersTypes(context, repo.owner_id) : [];
  const type = types.find((one) => one.is_enabled && matches(one));
  return type && { ...type, repo };
}

/** An id in a mutation's input as the `type` of a REST body. To use a type, one need not be in its organization. */
export async function typeNameOf(
  context: GraphqlContext,
  repo: Repo,
  id: string | null | undefined,
): Promise<string | null | undefined> {
  if (!id) return id;
  return resolved(await typeIn(context, repo, (type) => issueTypeNodeId(type) === id), nodeWith(id)).name;
}

const typesOf = batchedConnection(({ db }, { orderBy, enabled }: RepositoryIssueTypesArgs & { enabled?: true }) => {
  const all = db.selectFrom("issue_types").selectAll();
  return {
    query: enabled ? all.where("is_enabled", "=", 1) : all,
    parent: "org_id",
    order: [...(orderBy?.field === "NAME" ? [byText("name_key")] : []), byNumber("id")],
    direction: orderBy?.direction,
  };
});

const byTypeId = ({ issueTypeId }: { issueTypeId: string }, context: GraphqlContext) =>
  context.node(issueTypeId, "IssueType");

export const resolvers = {
  Organization: {
    issueTypes: ({ id }, args, context) => typesOf(context, id, args).map(inOrg),
  },
  Repository: {
    issueTypes: (repo, args, context) =>
      mayRead(context, repo, 0)
        ? typesOf(context, repo.owner_id, { ...args, enabled: true }).map((type) => ({ ...type, repo }))
        : listConnection(args, []),
    issueType: (repo, { name }, context) => typeIn(context, repo, ({ name_key }) => name_key === nameKey(name)),
  },
  Issue: {
    issueType: ({ repo, type_id }, _, context) =>
      type_id === null ? null : typeIn(context, repo, ({ id }) => id === type_id),
  },
  IssueType: {
    id: issueTypeNodeId,
    color: ({ color }) => upper(color ?? "gray"),
    isEnabled: ({ is_enabled }) => is_enabled === 1,
  },
  Mutation: {
    createIssueType: mutation("createIssueType", {
      target: async ({ ownerId }, context) => ({
        org: found(await loadOrg(context, (await context.node(ownerId, "Organization")).id)),
      }),
      body: ({ name, isEnabled, description, color }) => ({
        name,
        is_enabled: isEnabled,
        description,
        color: color && lower(color),
      }),
      run: async ({ tx, target, body }) => ({ issueType: inOrg(await addIssueType(tx, target.org.id, body)) }),
    }),
    updateIssueType: mutation("updateIssueType", {
      target: byTypeId,
      body: ({ name, isEnabled, description, color }, type) => ({
        name: name ?? type.name,
        is_enabled: isEnabled ?? type.is_enabled === 1,
        description,
        color: color && lower(color),
      }),
      run: async ({ tx, target, body }) => ({ issueType: inOrg(await editIssueType(tx, target, body)) }),
    }),
    deleteIssueType: mutation("deleteIssueType", {
      target: byTypeId,
      async run({ tx, target }) {
        await removeIssueType(tx, target);
        return { deletedIssueTypeId: issueTypeNodeId(target) };
      },
    }),
    updateIssueIssueType: mutation("updateIssueIssueType", {
      target: ({ issueId }, context) => issueTarget(context, issueId),
      body: async ({ issueTypeId }, { repo }, context) => ({
        type: (await typeNameOf(context, repo, issueTypeId)) ?? null,
      }),
      async run({ tx, viewer, target, body }) {
        assertTriageRole(target.repo, "change an issue's type");
        return { issue: { ...target, ...(await editIssue(tx, viewer.visibility, target.repo, target, body)) } };
      },
    }),
  },
} satisfies Resolvers;
