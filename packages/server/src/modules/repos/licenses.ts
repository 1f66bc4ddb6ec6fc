/** By SPDX id: the name, and phrases that together tell the licence from those below it. */
const licenses: Record<string, [name: string, ...phrases: string[]]> = {
  "AGPL-3.0": ["GNU Affero General Public License v3.0", "gnu affero general public license version 3"],
  "LGPL-3.0": ["GNU Lesser General Public License v3.0", "gnu lesser general public license version 3"],
  "LGPL-2.1": ["GNU Lesser General Public License v2.1", "gnu lesser general public license version 2.1"],
  "GPL-3.0": ["GNU General Public License v3.0", "gnu general public license version 3"],
  "GPL-2.0": ["GNU General Public License v2.0", "gnu general public license version 2"],
  "Apache-2.0": ["Apache License 2.0", "apache license version 2.0"],
  "MPL-2.0": ["Mozilla Public License 2.0", "mozilla public license version 2.0"],
  "CC0-1.0": ["Creative Commons Zero v1.0 Universal", "cc0 1.0 universal"],
  Unlicense: ["The Unlicense", "free and unencumbered software"],
  "BSL-1.0": ["Boost Software License 1.0", "boost software license"],
  MIT: ["MIT License", "permission is hereby granted free of charge"],
  ISC: ["ISC License", "permission to use copy modify", "provided that the above copyright notice"],
  "BSD-3-Clause": ['BSD 3-Clause "New" or "Revised" License', "redistribution and use in source", "neither the name"],
  "BSD-2-Clause": ['BSD 2-Clause "Simplified" License', "redistribution and use in source"],
};

export const unknownLicense = "NOASSERTION";

export const knownSpdxIds: string[] = [...Object.keys(licenses), unknownLicense];

export const isLicenseFile = (path: string): boolean => /^(licen[cs]e|copying|unlicense)(\.(md|txt|rst))?$/i.test(path);

export const licenseName = (spdxId: string): string => licenses[spdxId]?.[0] ?? "Other";

export function identifyLicense(text: string): string {
  // Only the opening counts, as long licences mention others further down.
  const opening = text
    .slice(0, 1500)
    .toLowerCase()
    .replace(/[\s,*#]+/g, " ");
  const match = Object.entries(licenses).find(([, [, ...phrases]]) =>
    phrases.every((phrase) => opening.includes(phrase)),
  );
  return match?.[0] ?? unknownLicense;
}
