/**
 * What another issue can be to an issue, under the name that GitHub's events give it. `own` and `other` are the columns
 * of the two, and `order` is that of a list.
 */
export const relations = {
  sub_issue: {
    table: "sub_issues",
    own: "parent_id",
    other: "sub_issue_id",
    order: "position",
    inverse: "parent_issue",
  },
  parent_issue: { table: "sub_issues", own: "sub_issue_id", other: "parent_id", order: "id", inverse: "sub_issue" },
  blocked_by: {
    table: "issue_dependencies",
    own: "blocked_id",
    other: "blocking_id",
    order: "id",
    inverse: "blocking",
  },
  blocking: {
    table: "issue_dependencies",
    own: "blocking_id",
    other: "blocked_id",
    order: "id",
    inverse: "blocked_by",
  },
} as const;

export type Relation = keyof typeof relations;
export type RelationAction = `${Relation}_${"added" | "removed"}`;

export const relationNames = Object.keys(relations) as Relation[];

export const relationActions: RelationAction[] = relationNames.flatMap(
  (relation) => [`${relation}_added`, `${relation}_removed`] as const,
);

export const relationOf = (action: string): Relation | undefined =>
  relationNames.find((relation) => action === `${relation}_added` || action === `${relation}_removed`);
