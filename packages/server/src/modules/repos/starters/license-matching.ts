// Compares a file with each licence by their pairs of neighbouring words, so that wrapping and markup do not matter.

import { licenseTexts } from "./license-texts.ts";

/** Leaves room for a title, and for the holder's name in the clauses of a short licence. */
const minSimilarity = 0.88;
/** More than this is a condition of the file's own, however long the licence. */
const maxAddedPairs = 40;

function wordPairs(text: string): Set<string> {
  const terms = text
    .toLowerCase()
    .replace(/^\W{0,40}(copyright|all rights reserved)\b(?! (notice|holder|owner)).*$/gm, "");
  // What follows the terms only explains how to apply them, and is often left out or filled in.
  const [spelled = ""] = terms
    .replaceAll("licence", "license")
    .replaceAll("https:", "http:")
    .replace(/[^a-z]+/g, " ")
    .split("end of terms and conditions", 1);
  const words = spelled.trim().split(" ");
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

const known = new Map<string, Set<string>>();

/** The SPDX id of the licence that is most like the text, if it is close enough. */
export function matchLicense(text: string): string | undefined {
  const pairs = [...wordPairs(text)];
  let [best, bestSimilarity]: [string | undefined, number] = [undefined, minSimilarity];
  for (const { id, body } of licenseTexts) {
    // Most licences are ruled out by their length, and need not be split.
    if (body.length > 2 * text.length || body.length < 3 * pairs.length) continue;
    const theirs = known.get(id) ?? wordPairs(body);
    known.set(id, theirs);
    const shared = pairs.filter((pair) => theirs.has(pair)).length;
    const similarity = (2 * shared) / (pairs.length + theirs.size);
    if (similarity > bestSimilarity && pairs.length - shared <= maxAddedPairs)
      [best, bestSimilarity] = [id, similarity];
  }
  return best;
}
