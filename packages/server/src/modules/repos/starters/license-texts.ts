// The texts are large, so reach this file by a dynamic import.

import texts from "choosealicense-list/licenses.json" with { type: "json" };

export interface LicenseText {
  /** The SPDX id. */
  id: string;
  title: string;
  nickname: string | null;
  description: string;
  how: string;
  permissions: string[];
  conditions: string[];
  limitations: string[];
  featured: boolean;
  /** It is not among the commonly used ones. */
  hidden: boolean;
  body: string;
}

const keyOf = ({ id }: LicenseText): string => id.toLowerCase();

/** In the order of their keys. */
export const licenseTexts: LicenseText[] = Object.values<LicenseText>(texts).sort((a, b) =>
  keyOf(a) < keyOf(b) ? -1 : 1,
);

export const findLicenseText = (key: string): LicenseText | undefined =>
  licenseTexts.find((license) => keyOf(license) === key.toLowerCase());
