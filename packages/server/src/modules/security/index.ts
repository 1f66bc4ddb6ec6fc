// Global security advisories, and the security settings of organizations and repositories.
// Advisories are imported from OSV records, and `affects` compares versions by each ecosystem's own rules.
// A code security configuration sets feature flags on the repositories that it is attached to. The dependency
// bot's access and the secret scanning patterns are settings of an organization.
// A job raises the alerts for secrets, with the scanner of `secret-scanning`.

export { type AdvisoryContent, ghsaPattern } from "./advisories/model.ts";
export {
  loadOsvReader,
  type ParsedRecord,
  type Reader,
  readAdvisories,
  readCweNames,
  readEpssScores,
} from "./advisories/readers.ts";
export { type Outcome, saveAdvisory, saveCweName, saveEpssScore } from "./advisories/save.ts";
export type { ScanAlertEvent } from "./code-scanning/events.ts";
export { loadCodeScanning, loadScanRestoring } from "./code-scanning/lazy.ts";
export { createConfiguration } from "./configurations/configurations.ts";
export { declareDependencies } from "./dependencies/declare.ts";
export type { DependencyAlertChange } from "./dependencies/events.ts";
export { loadDependencyAlert } from "./dependencies/presenters.ts";
export { hasAlertsOn } from "./dependencies/switches.ts";
export { securityModule } from "./module.ts";
export { loadRepoAdvisories } from "./repo-advisories/lazy.ts";
export type { RepoAdvisory } from "./repo-advisories/tables.ts";
export { startSecretScans } from "./secret-alerts/queue.ts";
export type { SecretAlert, SecretAlertAction, SecretLocation } from "./secret-alerts/tables.ts";

export const loadDependencyRestore = (): Promise<typeof import("./dependencies/restore.ts")> =>
  import("./dependencies/restore.ts");
export const loadSecretAlertPresenters = (): Promise<typeof import("./secret-alerts/presenters.ts")> =>
  import("./secret-alerts/presenters.ts");
export const loadSecretBypasses = (): Promise<typeof import("./secret-alerts/bypass.ts")> =>
  import("./secret-alerts/bypass.ts");
