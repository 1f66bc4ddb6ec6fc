import type { PathEntry } from "../../git/trees.ts";

/** By SPDX id. Every answer about a repository needs them, so they are kept apart from the texts. */
const names: Record<string, string> = {
  "0BSD": "BSD Zero Clause License",
  "AFL-3.0": "Academic Free License v3.0",
  "AGPL-3.0": "GNU Affero General Public License v3.0",
  "Apache-2.0": "Apache License 2.0",
  "Artistic-2.0": "Artistic License 2.0",
  "BSD-2-Clause": 'BSD 2-Clause "Simplified" License',
  "BSD-3-Clause-Clear": "BSD 3-Clause Clear License",
  "BSD-3-Clause": 'BSD 3-Clause "New" or "Revised" License',
  "BSD-4-Clause": 'BSD 4-Clause "Original" or "Old" License',
  "BSL-1.0": "Boost Software License 1.0",
  "CC-BY-4.0": "Creative Commons Attribution 4.0 International",
  "CC-BY-SA-4.0": "Creative Commons Attribution Share Alike 4.0 International",
  "CC0-1.0": "Creative Commons Zero v1.0 Universal",
  "CECILL-2.1": "CeCILL Free Software License Agreement v2.1",
  "ECL-2.0": "Educational Community License v2.0",
  "EPL-1.0": "Eclipse Public License 1.0",
  "EPL-2.0": "Eclipse Public License 2.0",
  "EUPL-1.1": "European Union Public License 1.1",
  "EUPL-1.2": "European Union Public License 1.2",
  "GPL-2.0": "GNU General Public License v2.0",
  "GPL-3.0": "GNU General Public License v3.0",
  ISC: "ISC License",
  "LGPL-2.1": "GNU Lesser General Public License v2.1",
  "LGPL-3.0": "GNU Lesser General Public License v3.0",
  "LPPL-1.3c": "LaTeX Project Public License v1.3c",
  MIT: "MIT License",
  "MPL-2.0": "Mozilla Public License 2.0",
  "MS-PL": "Microsoft Public License",
  "MS-RL": "Microsoft Reciprocal License",
  NCSA: "University of Illinois/NCSA Open Source License",
  "ODbL-1.0": "ODC Open Database License v1.0",
  "OFL-1.1": "SIL Open Font License 1.1",
  "OSL-3.0": "Open Software License 3.0",
  PostgreSQL: "PostgreSQL License",
  Unlicense: "The Unlicense",
  "UPL-1.0": "Universal Permissive License v1.0",
  Vim: "Vim License",
  WTFPL: "Do What The F*ck You Want To Public License",
  Zlib: "zlib License",
};

export const unknownLicense = "NOASSERTION";

export const knownSpdxIds: string[] = [...Object.keys(names), unknownLicense];

export const licenseName = (spdxId: string): string => names[spdxId] ?? "Other";

/** The best first. The LGPL only adds to the GPL, which is then in COPYING. */
const fileNames = [
  /^(un)?licen[cs]e(\.(md|markdown|txt|rst))?$/i,
  /^copying\.lesser(\.(md|txt))?$/i,
  /^(copying|ofl)(\.(md|markdown|txt|rst))?$/i,
  /^(licen[cs]e[-_](\w|-|\.\d)+|\w+[-_]licen[cs]e)(\.(md|markdown|txt|rst))?$/i,
];

/** Only a file in the root counts. */
export function licenseFileAmong<File extends PathEntry>(files: File[]): File | undefined {
  const named = files.filter(({ path }) => path.length < 100 && !path.includes("/"));
  return fileNames.flatMap((name) => named.filter(({ path }) => name.test(path)))[0];
}
