import type { Schemas } from "@forgeline/contract";

type States = Schemas["SecurityAndAnalysis"];
/** Private reporting has operations of its own, and is not among the states. */
export type Feature = keyof States | "private_vulnerability_reporting";

/** Bits of one column, so that one statement can switch any number of repositories. They are stored: never change one. */
export const featureBits: Record<Feature, number> = {
  advanced_security: 1 << 0,
  code_security: 1 << 1,
  secret_protection: 1 << 2,
  dependency_graph: 1 << 3,
  dependency_bot_alerts: 1 << 4,
  dependency_bot_security_updates: 1 << 5,
  code_scanning_default_setup: 1 << 6,
  secret_scanning: 1 << 7,
  secret_scanning_push_protection: 1 << 8,
  secret_scanning_validity_checks: 1 << 9,
  secret_scanning_non_provider_patterns: 1 << 10,
  secret_scanning_ai_detection: 1 << 11,
  private_vulnerability_reporting: 1 << 20,
};

export const features = Object.keys(featureBits) as Feature[];

/** A private repository needs either for code scanning. */
export const codeScanningBits: number = featureBits.advanced_security | featureBits.code_security;

export const scansCode = (repo: { private: number; security_features: number }): boolean =>
  !repo.private || (repo.security_features & codeScanningBits) !== 0;

/** The bits to set and to clear. A feature in neither stays as it is. */
export interface Switches {
  on: number;
  off: number;
}

/** The server has no scanner. To switch one on is accepted, and it stays off. */
const available = ~featureBits.code_scanning_default_setup;

export function switchesBy(statusOf: (feature: Feature) => string | undefined): Switches {
  const bitsWith = (status: string): number =>
    features.reduce((bits, feature) => (statusOf(feature) === status ? bits | featureBits[feature] : bits), 0) &
    available;
  return { on: bitsWith("enabled"), off: bitsWith("disabled") };
}

export const switched = (bits: number, { on, off }: Switches): number => (bits & ~off) | on;

/** The bits that the two would switch opposite ways. */
export const clashOf = (a: Switches, b: Switches): number => (a.on & b.off) | (a.off & b.on);

export const statesOf = (bits: number): States =>
  Object.fromEntries(
    features
      .filter((feature) => feature !== "private_vulnerability_reporting")
      .map((feature) => [feature, { status: bits & available & featureBits[feature] ? "enabled" : "disabled" }]),
  );
