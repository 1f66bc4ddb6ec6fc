import { type OperationId, type Parent, routes } from "@forgeline/contract";
import { found } from "../../kernel/errors.ts";
import type { GraphqlContext } from "../../kernel/graphql/index.ts";
import type { Parents } from "../../kernel/http/handler.ts";
import { loadOrg } from "../../modules/orgs/index.ts";

/** Any source. Its parents are the properties with their names. */
type Holder = Omit<Parents, "org"> & { id?: number; org?: { id: number } };

interface Decider<Decision> extends GraphqlContext {
  decide(operation: OperationId, parents: Parents): Promise<Decision>;
}

function holderOf(type: string | undefined, source: object): Holder {
  if (type === "Repository") return { repo: source as Parents["repo"] };
  if (type === "User" || type === "Bot") return { account: source as Parents["account"] };
  if (type === "Organization") return { account: source as Parents["account"], org: source as Holder["org"] };
  const holder: Holder = type === "Team" ? { team: source as Parents["team"] } : source;
  return holder.team && !holder.org ? { ...holder, org: { id: holder.team.org_id } } : holder;
}

/** An operation may name a team or an account that a field's source does not have yet, as it looks that up. */
const required: Parent[] = ["repo", "org", "enterprise"];

/** The first of the operations whose parents the source has. */
export function operationFor(
  operations: readonly OperationId[],
  type: string | undefined,
  source: object,
): OperationId {
  const holder = holderOf(type, source);
  const fits = (id: OperationId): boolean =>
    routes[id].parents.every((name) => holder[name] || !required.includes(name));
  const operation = operations.find(fits);
  if (operation) return operation;
  throw new Error(`The source of ${type ?? "a mutation"} lacks the repo or org that ${operations.join(" or ")} needs.`);
}

/** Enforces an `@access` rule on the parents of a source. */
export function enforce<Decision>(
  context: Decider<Decision>,
  operations: readonly OperationId[],
  type: string | undefined,
  source: object,
): Promise<Decision> {
  const operation = operationFor(operations, type, source);
  const holder = holderOf(type, source);
  const named = routes[operation].parents;
  const parents: Parents = Object.fromEntries(named.map((name) => [name, holder[name]]));
  // An organization's source is its account, without the caller's role.
  if (!holder.org || !(named.includes("org") || named.includes("team"))) return context.decide(operation, parents);
  return loadOrg(context, holder.org.id).then((org) => context.decide(operation, { ...parents, org: found(org) }));
}
