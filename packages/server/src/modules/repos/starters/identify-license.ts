import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { LRUCache } from "lru-cache";
import { readObjectStart } from "../../../git/objects.ts";
import type { Db } from "../../../kernel/db.ts";
import { unknownLicense } from "../licenses.ts";

/** Room for the longest licence in UTF-16. */
const maxBytes = 96 * 1024;
const shortestLicense = 300;
const longestNotice = 1000;

/** For a short notice that stands in for a licence: phrases that together tell it from those below it. */
const notices: Record<string, string[]> = {
  "AGPL-3.0": ["gnu affero general public license version 3"],
  "LGPL-3.0": ["gnu lesser general public license version 3"],
  "LGPL-2.1": ["gnu lesser general public license version 2.1"],
  "GPL-3.0": ["gnu general public license version 3"],
  "GPL-2.0": ["gnu general public license version 2"],
  "Apache-2.0": ["apache license version 2.0"],
  "MPL-2.0": ["mozilla public license version 2.0"],
  "CC0-1.0": ["cc0 1.0 universal"],
  Unlicense: ["free and unencumbered software"],
  "BSL-1.0": ["boost software license"],
  MIT: ["permission is hereby granted free of charge"],
  ISC: ["permission to use copy modify", "provided that the above copyright notice"],
  "BSD-3-Clause": ["redistribution and use in source", "neither the name"],
  "BSD-2-Clause": ["redistribution and use in source"],
};

function readNotice(text: string): string | undefined {
  const words = text.toLowerCase().replace(/[\s,*#]+/g, " ");
  if (words.length > longestNotice) return undefined;
  return Object.keys(notices).find((id) => notices[id]?.every((phrase) => words.includes(phrase)));
}

/** By the blob's id, as each push asks again. */
const identified = new LRUCache<string, string>({ max: 2000 });

/** The SPDX id of the licence in a blob. */
export async function identifyLicense(db: Db, repoId: number, sha: string): Promise<string> {
  const known = identified.get(sha);
  if (known) return known;
  const { part } = await readObjectStart(db, repoId, sha, maxBytes);
  const text = new TextDecoder(getBOMEncoding(part) ?? "utf-8").decode(part);
  const whole = text.length < shortestLicense ? undefined : (await import("./license-matching.ts")).matchLicense(text);
  const id = whole ?? readNotice(text) ?? unknownLicense;
  identified.set(sha, id);
  return id;
}
