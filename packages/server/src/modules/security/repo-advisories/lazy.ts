/** For other modules, so that start-up does not pay for it. */
export const loadRepoAdvisories = (): Promise<typeof import("./use-cases.ts")> => import("./use-cases.ts");
