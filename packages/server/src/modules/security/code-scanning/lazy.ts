/** What other modules use, loaded on first use. */
export const loadCodeScanning = async () => ({
  ...(await import("./presenters.ts")),
  ...(await import("./queries.ts")),
  ...(await import("./uploads.ts")),
});

export const loadScanRestoring = (): Promise<typeof import("./restore.ts")> => import("./restore.ts");
