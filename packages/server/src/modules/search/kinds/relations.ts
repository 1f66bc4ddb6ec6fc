import { sql } from "kysely";
import { nameKey } from "../../../kernel/db.ts";
import type { Viewer } from "../../access/index.ts";
import { hasRelated, type Relation, readableIssue } from "../../issues/index.ts";
import { accountIdOf, allOf, badValue, type Condition, eachValue, type Meaning } from "../query/conditions.ts";

// Sub-issues and dependencies. Only related issues that the caller may read count.

interface RelationVocabulary {
  present: Record<string, Condition>;
  states: Record<string, Condition>;
  qualifiers: Record<string, Meaning>;
}

export function relationVocabulary(viewer: Viewer): RelationVocabulary {
  const readable = readableIssue(viewer);
  const has = (relation: Relation, ...conditions: Condition[]): Condition =>
    hasRelated(relation, allOf([readable, ...conditions]));
  const naming = (relation: Relation): Meaning =>
    eachValue((value, qualifier) => {
      const [, owner, name, number] = /^(?:([\w.-]+)\/([\w.-]+)#|#)?(\d{1,9})$/.exec(value) ?? [];
      if (!number) throw badValue(qualifier, "an issue, as in acme/widgets#7 or 7");
      const inRepo: Condition =
        owner && name
          ? sql`repos.owner_id = ${accountIdOf(owner, viewer)} and repos.name_key = ${nameKey(name)}`
          : sql`repos.id = own.repo_id`;
      return has(relation, inRepo, sql`issues.number = ${Number(number)}`);
    });
  const isOpen: Condition = sql`issues.state = 'open'`;
  return {
    present: { "parent-issue": has("parent_issue"), "sub-issue": has("sub_issue") },
    states: { blocked: has("blocked_by", isOpen), blocking: has("blocking", isOpen) },
    qualifiers: {
      "parent-issue": naming("parent_issue"),
      "sub-issue": naming("sub_issue"),
      "blocked-by": naming("blocked_by"),
      blocking: naming("blocking"),
    },
  };
}
