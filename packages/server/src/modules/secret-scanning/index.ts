// Finding secrets in files and commits, and push protection, which refuses a write that brings a new one.
// The rules are secretlint's, with our own tokens added, and run in a worker thread. A write is screened before its
// transaction, within a budget. What that leaves out is still scanned by the job that raises the alerts, in `security`.
// A secret is never stored or shown here: it is known by its fingerprint.

export { type ChangedFile, changedFiles, everyChangedFile } from "./changed-files.ts";
export { fingerprintOf } from "./fingerprint.ts";
export { secretScanningModule } from "./module.ts";
export { displayNameOf, isProtectedByDefault, patternOfTokenType, tokenTypeOf, typesAt } from "./patterns.ts";
export { screenFiles, screenFor } from "./protection.ts";
export { SecretsFound } from "./refusal.ts";
export type { Finding, Scanner } from "./scanner.ts";
export type { Screen } from "./screen.ts";
export { featuresOf, type ScreenContext, scanningFeatures, scanScopeOf } from "./switches.ts";
export type { Bypass } from "./tables.ts";

export const loadScanner = (): Promise<typeof import("./scanner.ts")> => import("./scanner.ts");
