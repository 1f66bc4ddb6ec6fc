import type { Document, Operation } from "@forgeline/codegen";
import type { AccessRule, PermissionLevel, PermissionNeed } from "@forgeline/contract";
import { linkTo, operationEntry } from "./links.ts";
import { targetWords } from "./wording.ts";

export interface GuardedOperation {
  operation: Operation;
  rule: AccessRule;
}

type Permission = Pick<PermissionNeed, "name" | "target">;

const levels: readonly PermissionLevel[] = ["read", "write", "admin"];

export const permissionHeading = (document: Document, { name, target }: Permission): string =>
  `${targetWords[target]}: ${document["x-permissions"][name]?.title}`;

export const permissionLink = (document: Document, permission: Permission): string =>
  linkTo("Permission index", permissionHeading(document, permission));

function entry({ operation, rule }: GuardedOperation): string {
  const mark = rule.permissions.flat().length > 1 ? " **\\[+\\]**" : "";
  return operationEntry(operation) + mark;
}

function levelList(operations: GuardedOperation[], name: string, level: PermissionLevel): string[] {
  const unlocked = operations.filter(({ rule }) =>
    rule.permissions.flat().some((need) => need.name === name && need.level === level),
  );
  return unlocked.length === 0 ? [] : [`**Access: ${level}** (\`${name}=${level}\`)`, unlocked.map(entry).join("\n")];
}

/** Each permission that some operation names, with the operations that each of its levels unlocks, in Markdown. */
export function permissionIndex(document: Document, operations: GuardedOperation[]): string {
  const sections = Object.keys(targetWords).flatMap((target) =>
    Object.entries(document["x-permissions"])
      .filter(([, permission]) => permission.target === target)
      .sort(([, a], [, b]) => a.title.localeCompare(b.title, "en"))
      .flatMap(([name, permission]) => {
        const lists = levels.flatMap((level) => levelList(operations, name, level));
        return lists.length === 0 ? [] : [`## ${permissionHeading(document, { name, ...permission })}`, ...lists];
      }),
  );
  return sections.join("\n\n");
}
