import type { Repo } from "../../../modules/repos/index.ts";
import { scansCode } from "../../../modules/repos/index.ts";
import { scanningFeatures } from "../../../modules/secret-scanning/index.ts";
import { hasAlertsOn } from "../../../modules/security/index.ts";
import type { ReadId } from "../operations.ts";

export interface SecuritySection {
  label: string;
  /** Its address below `/security/`. */
  slug: string;
  /** One sentence, for the overview. */
  about: string;
  /** It is shown to those whom this operation's access rule lets in. */
  operation: ReadId;
  /** It is left out while this is false. */
  isOn?: (repo: Repo) => boolean;
}

/** The parts of a repository's Security tab, which is shown to whoever may open one of them. */
export const securitySections: SecuritySection[] = [
  {
    label: "Advisories",
    slug: "advisories",
    about: "Vulnerabilities that were found in this project, and the way to report one.",
    operation: "listRepoAdvisories",
  },
  // Dependency alerts
  {
    label: "Dependency alerts",
    slug: "dependencies",
    about: "Packages in use that an advisory concerns.",
    operation: "listDependencyAlerts",
    isOn: hasAlertsOn,
  },
  {
    label: "Code scanning",
    slug: "code-scanning",
    about: "What scanners have reported in the code.",
    operation: "listCodeScanningAlerts",
    isOn: scansCode,
  },
  // Secret scanning
  {
    label: "Secret scanning",
    slug: "secret-scanning",
    about: "Tokens and keys that were found in commits.",
    operation: "listSecretAlerts",
    isOn: (repo) => (repo.security_features & scanningFeatures) !== 0,
  },
];
