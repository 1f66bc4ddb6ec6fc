import { type Db, nameKey } from "../../../kernel/db.ts";
import { Forbidden, missing } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { tokenGrants, type Viewer } from "../../access/index.ts";
import { findOrg, type Org } from "../../orgs/index.ts";
import { findRepo } from "../lookup.ts";
import { withoutOwner } from "../references.ts";
import type { RepoRow } from "../tables.ts";
import { assertNamedOnce, propertiesOf } from "./definitions.ts";
import type { NamedValues } from "./queries.ts";
import type { CustomProperty } from "./tables.ts";
import { checkValue, presentValue } from "./value-types.ts";

type Target = Pick<RepoRow, "id" | "owner_id">;

/** A checked value, packed. Null returns to the default. */
interface Assignment {
  property: CustomProperty;
  value: string | null;
}

export const namedValuesIn = (map: Record<string, NamedValues[number]["value"]>): NamedValues =>
  Object.entries(map).map(([property_name, value]) => ({ property_name, value }));

async function assignmentsOf(db: Db, ownerId: number, values: NamedValues, field: string): Promise<Assignment[]> {
  assertNamedOnce(values);
  const properties = await propertiesOf(db, ownerId);
  return values.map(({ property_name, value }) => {
    const property = properties.find(({ name_key }) => name_key === nameKey(property_name));
    if (!property) throw missing(field, `custom property "${property_name}"`);
    return { property, value: checkValue(property, value, field) };
  });
}

/** Values decide which rulesets apply. So for `org_actors`, this follows the `x-access` of `setOrgPropertyValues`. */
async function assertMayAssign(db: Db, viewer: Viewer, accountId: number, assignments: Assignment[]): Promise<void> {
  const reserved = assignments.find(({ property }) => property.values_editable_by === "org_actors");
  if (!reserved) return;
  const grant = {
    scope: "admin:org",
    permission: "organization_custom_properties",
    level: "write",
    accountId,
  } as const;
  const org = await findOrg(db, viewer.visibility, accountId);
  if (org?.viewer_role === "admin" && (await tokenGrants(db, viewer, grant))) return;
  throw new Forbidden(
    `Only the organization can set "${reserved.property.name}". That takes an owner or an app, with the scope admin:org or the permission organization_custom_properties.`,
  );
}

async function store(db: Db, repo_id: number, assignments: Assignment[]): Promise<Map<number, string>> {
  const ids = assignments.map(({ property }) => property.id);
  if (ids.length === 0) return new Map();
  const replaced = await db
    .deleteFrom("custom_property_values")
    .where("repo_id", "=", repo_id)
    .where("property_id", "in", ids)
    .returning(["property_id", "value"])
    .execute();
  const rows = assignments.flatMap(({ property, value }) =>
    value ? { repo_id, property_id: property.id, value } : [],
  );
  if (rows.length > 0) await db.insertInto("custom_property_values").values(rows).execute();
  return new Map(replaced.map(({ property_id, value }) => [property_id, value]));
}

async function assign(tx: WriteContext, repo: Target, assignments: Assignment[]): Promise<void> {
  const replaced = await store(tx.db, repo.id, assignments);
  const [before, after]: [NamedValues, NamedValues] = [[], []];
  for (const { property, value } of assignments) {
    const [from, to] = [replaced.get(property.id) ?? property.default_value, value ?? property.default_value];
    if (from === to) continue;
    before.push({ property_name: property.name, value: presentValue(property, from) });
    after.push({ property_name: property.name, value: presentValue(property, to) });
  }
  if (after.length > 0) await tx.emit({ type: "repo.properties_changed", repo, before, after });
}

/** For a repository's administrator. */
export async function setRepoValues(
  tx: WriteContext,
  viewer: Viewer,
  repo: Target,
  values: NamedValues,
): Promise<void> {
  const assignments = await assignmentsOf(tx.db, repo.owner_id, values, "properties");
  await assertMayAssign(tx.db, viewer, repo.owner_id, assignments);
  await assign(tx, repo, assignments);
}

/** For an organization's owner. */
export async function setOrgValues(
  tx: WriteContext,
  { visibility }: Viewer,
  org: Org,
  repoNames: string[],
  values: NamedValues,
): Promise<void> {
  const assignments = await assignmentsOf(tx.db, org.id, values, "properties");
  for (const name of repoNames) {
    const repo = await findRepo(tx.db, visibility, org.login, withoutOwner(org, name));
    if (!repo) throw missing("repository_names", `repository "${name}" in ${org.login}`);
    await assign(tx, repo, assignments);
  }
}

/** The values that a new repository starts with, which are no change. A seed or an import has no `creator`. */
export async function setInitialValues(db: Db, repo: Target, values: NamedValues, creator?: Viewer): Promise<void> {
  if (values.length === 0) return;
  const assignments = await assignmentsOf(db, repo.owner_id, values, "custom_properties");
  if (creator) await assertMayAssign(db, creator, repo.owner_id, assignments);
  await store(db, repo.id, assignments);
}
