/** The jobs that read one repository's workflows and move its runs, in order. */
export const workflowLane = (repoId: number): string => `workflows ${repoId}`;
