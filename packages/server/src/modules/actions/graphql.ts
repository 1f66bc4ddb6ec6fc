import type { Source } from "@forgeline/contract/graphql";
import { found } from "../../kernel/errors.ts";
import {
  locatedAt,
  type Nodes,
  type Resolvers,
  rowLoader,
  sliceConnection,
  upper,
  windowOf,
} from "../../kernel/graphql/index.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { once } from "../../platform/shared-calls.ts";
import { type Annotation, loadCheckSuite, sliceOfAnnotations } from "../checks/index.ts";
import { encodePath, repoPageUrl, slowRead } from "../refs/index.ts";
import { fullName, type InRepo, nodeInRepo } from "../repos/index.ts";
import { annotationsInLog } from "./logs/job-annotations.ts";
import { summaryColumns } from "./runs/queries.ts";
import type { RunSummary } from "./runs/tables.ts";
import { stateOf } from "./workflows/state.ts";
import type { WorkflowRow } from "./workflows/tables.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    WorkflowRun: InRepo<RunSummary>;
    Workflow: InRepo<WorkflowRow>;
    CheckAnnotation: InRepo<Annotation & { sha: string }>;
  }
}

const loadRun = rowLoader(({ db }, ids) =>
  db.selectFrom("workflow_runs").select(summaryColumns).where("id", "in", ids).execute(),
);

const loadWorkflow = rowLoader(({ db }, ids) =>
  db.selectFrom("workflows").selectAll().where("id", "in", ids).execute(),
);

export const nodes = {
  WorkflowRun: nodeInRepo("WFR", loadRun),
  Workflow: nodeInRepo("W", loadWorkflow),
} satisfies Nodes;

const recordFields = (prefix: string) => ({
  id: ({ repo, id }: InRepo<{ id: number }>) => nodeId(prefix, repo.id, id),
  databaseId: ({ id }: { id: number }) => id,
  createdAt: ({ created_at }: { created_at: string }) => created_at,
  updatedAt: ({ updated_at }: { updated_at: string }) => updated_at,
});

export const resolvers = {
  CheckSuite: {
    async workflowRun({ repo, id, workflow_key }, _, context) {
      const run = workflow_key === null ? undefined : await loadRun(context, id);
      return run && { ...run, repo };
    },
  },
  CheckRun: {
    annotations(run, args, context) {
      const isJob = run.workflow_key !== null;
      const fromLog = once(async () => (isJob ? slowRead(context, () => annotationsInLog(context, run)) : []));
      return sliceConnection(windowOf(args, ["number"]), {
        count: async () => (await fromLog()).length + run.annotations_count,
        slice: async (start, end) => sliceOfAnnotations(context.db, run, await fromLog(), start, end),
      }).map((annotation) => ({ ...annotation, repo: run.repo, sha: run.head_sha }));
    },
  },
  CheckAnnotation: {
    annotationLevel: ({ annotation_level }) => upper(annotation_level),
    rawDetails: ({ raw_details }) => raw_details,
    location: ({ start_line, start_column, end_line, end_column }) => ({
      start: { line: start_line, column: start_column },
      end: { line: end_line, column: end_column },
    }),
    blobUrl: ({ repo, sha, path }, _, { view }) => `${repoPageUrl(repo, view)}/blob/${sha}/${encodePath(path)}`,
  },
  WorkflowRun: {
    ...recordFields("WFR"),
    ...locatedAt(({ repo, id }: Source<"WorkflowRun">) => `${accountPath(fullName(repo))}/actions/runs/${id}`),
    runNumber: ({ run_number }) => run_number,
    runAttempt: ({ attempt }) => attempt,
    displayTitle: ({ display_title }) => display_title,
    workflow: async ({ repo, workflow_id }, _, context) => ({
      ...found(await loadWorkflow(context, workflow_id)),
      repo,
    }),
    checkSuite: async ({ repo, id }, _, context) => ({ ...found(await loadCheckSuite(context, id)), repo }),
  },
  Workflow: {
    ...recordFields("W"),
    ...locatedAt(
      ({ repo, path }: Source<"Workflow">) =>
        `${accountPath(fullName(repo))}/actions/workflows/${encodePath(path).split("/").at(-1)}`,
    ),
    state: (workflow) => upper(stateOf(workflow)),
  },
} satisfies Resolvers;
