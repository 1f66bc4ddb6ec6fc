import type { Module } from "../../kernel/module.ts";

export const issuesModule = {
  rest: {
    issues: () => import("./rest.ts"),
    "issue-comments": () => import("./comments/rest.ts"),
    "issue-relations": () => import("./relations/rest.ts"),
    "issue-types": () => import("./types/rest.ts"),
    assignees: () => import("./assignees/rest.ts"),
    labels: () => import("./labels/rest.ts"),
    milestones: () => import("./milestones/rest.ts"),
    reactions: () => import("./comments/reactions.rest.ts"),
    "org-settings": () => import("./interaction-limits/rest.ts"),
  },
  graphql: [
    () => import("./graphql/issues.ts"),
    () => import("./graphql/assignees.ts"),
    () => import("./graphql/comments.ts"),
    () => import("./graphql/labels.ts"),
    () => import("./graphql/milestones.ts"),
    () => import("./graphql/places.ts"),
    () => import("./graphql/relations.ts"),
    () => import("./graphql/templates.ts"),
    () => import("./graphql/types.ts"),
  ],
  subscribers: [() => import("./subscribers.ts")],
} satisfies Module;
