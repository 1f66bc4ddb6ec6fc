import type { Schemas } from "@forgeline/contract";
import { type Selectable, type SqlBool, sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import type { AccountRef } from "../accounts/index.ts";
import { fullName, type NamedValues, ownerOf, propertyValuesOf, type Repo } from "../repos/index.ts";
import { hasCustomTests } from "./property-tests.ts";
import type { RulesetsTable } from "./tables.ts";

/** All that an edit can change. */
export type RulesetDefinition = Pick<Schemas["RulesetHeading"], "name" | "target" | "enforcement"> &
  Schemas["RulesetContents"];

export interface Ruleset extends Omit<Selectable<RulesetsTable>, "definition" | "name_key"> {
  definition: RulesetDefinition;
  /** The custom properties of the repository that it was loaded for, if its conditions need them. */
  customValues?: { repoId: number; values: NamedValues };
}

export const parseRuleset = ({ name_key: _, definition, ...row }: Selectable<RulesetsTable>): Ruleset => ({
  ...row,
  definition: JSON.parse(definition),
});

/** The organization or repository that a ruleset belongs to. */
export interface RulesetSource {
  type: Schemas["RulesetSourceType"];
  id: number;
  /** A login, or a repository's full name. */
  name: string;
  /** The organization itself, or the repository's owner. */
  owner: AccountRef;
  /** Whether it is a fork, or can hold one. */
  coversForks: boolean;
}

export const orgSource = (org: AccountRef): RulesetSource => ({
  type: "Organization",
  id: org.id,
  name: org.login,
  owner: org,
  coversForks: true,
});

export const repoSource = (repo: Repo): RulesetSource => ({
  type: "Repository",
  id: repo.id,
  name: fullName(repo),
  owner: ownerOf(repo),
  coversForks: repo.parent_id !== null,
});

type SourceKey = Pick<RulesetSource, "type" | "id">;

export const columnOf = ({ type }: SourceKey): "org_id" | "repo_id" => (type === "Organization" ? "org_id" : "repo_id");

const selectOwn = (db: Db, source: SourceKey) =>
  db.selectFrom("rulesets").selectAll().where(columnOf(source), "=", source.id);

/** Oldest first. There are few enough to load them all. */
export const ownRulesets = async (db: Db, source: SourceKey): Promise<Ruleset[]> =>
  (await selectOwn(db, source).orderBy("id").execute()).map(parseRuleset);

export async function findRuleset(db: Db, source: SourceKey, id: number): Promise<Ruleset | undefined> {
  const row = await selectOwn(db, source).where("id", "=", id).executeTakeFirst();
  return row && parseRuleset(row);
}

/** The ruleset belongs to the repository of this alias, or to its owner. */
const bearsOn = (repos: string) =>
  sql<SqlBool>`(rulesets.repo_id = ${sql.ref(`${repos}.id`)} or rulesets.org_id = ${sql.ref(`${repos}.owner_id`)})`;

/** It takes a query only if one of the rulesets tests a custom property. */
async function withCustomValues(db: Db, repoId: number, rulesets: Ruleset[]): Promise<Ruleset[]> {
  if (!rulesets.some(({ definition }) => hasCustomTests(definition.conditions?.repository_property))) return rulesets;
  const customValues = { repoId, values: await propertyValuesOf(db, repoId) };
  return rulesets.map((ruleset) => ({ ...ruleset, customValues }));
}

const selectOfRepo = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  db
    .selectFrom("repos")
    .innerJoin("rulesets", (join) => join.on(bearsOn("repos")))
    .selectAll("rulesets")
    .where("repos.id", "=", repoId)
    .orderBy("rulesets.id"),
);

/** The rulesets of the repository and of its owner that are not disabled, whatever their conditions. */
export async function enabledRulesets(db: Db, repoId: number): Promise<Ruleset[]> {
  const rulesets = (await selectOfRepo(db, { repoId })).map(parseRuleset);
  const enabled = rulesets.filter(({ definition }) => definition.enforcement !== "disabled");
  return withCustomValues(db, repoId, enabled);
}

const selectOfNetwork = compileOnce((db: Db, { repoId }: { repoId: number }) =>
  db
    .selectFrom("repos as own")
    .innerJoin("repos as root", "root.id", "own.source_id")
    .innerJoin("rulesets", (join) => join.on(bearsOn("root")))
    .selectAll("rulesets")
    .select("root.id as rootId")
    .where("own.id", "=", repoId)
    .orderBy("rulesets.id"),
);

/** A fork inherits the push rulesets of its network's root. For any other repository the list is empty. */
export async function pushRulesetsOfRoot(db: Db, repoId: number): Promise<{ rootId?: number; rulesets: Ruleset[] }> {
  const rows = await selectOfNetwork(db, { repoId });
  const rulesets = rows
    .map(parseRuleset)
    .filter(({ definition }) => definition.target === "push" && definition.enforcement !== "disabled");
  const rootId = rows[0]?.rootId;
  return { rootId, rulesets: rootId ? await withCustomValues(db, rootId, rulesets) : [] };
}
