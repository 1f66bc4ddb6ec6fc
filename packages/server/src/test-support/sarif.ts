import { gzipSync } from "node:zlib";
import { runQueued } from "../commands/seed/work/within.ts";
import type { World } from "./world.ts";

export const sarifResult = (ruleId: string, uri: string, startLine: number, more: object = {}): object => ({
  ruleId,
  message: { text: `${ruleId} is broken` },
  locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }],
  ...more,
});

export const packSarif = (file: string | Buffer): string => gzipSync(file).toString("base64");

export const sarifLog = (...runs: object[]): object => ({
  version: "2.1.0",
  runs: runs.map((run) => ({ tool: { driver: { name: "Spinlint" } }, ...run })),
});

/** The body that uploads one run of Spinlint. */
export const sarifUpload = (commit_sha: string, run: object, ref = "refs/heads/main"): object => ({
  commit_sha,
  ref,
  sarif: packSarif(JSON.stringify(sarifLog(run))),
});

/** Leaves every other job in the queue. */
export const processUploads = ({ forgeline: { services } }: World): Promise<void> =>
  runQueued({ services, signal: new AbortController().signal }, ["process-sarif"]);
