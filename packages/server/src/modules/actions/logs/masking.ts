import { yieldIfDue } from "../../../platform/pacing.ts";

// Logs are masked a whole line at a time, so each line of a value is hidden by itself.

const stars = "***";
const shortestRemnant = 4;
/** Anything shorter would turn up in ordinary text. */
const shortestCore = 8;
/** The store has only the hash of a job's token, so the token is known by its form. */
const tokenForm = /ghs_[A-Za-z0-9]{36}/g;
const addMaskCommand = /::add-mask::([^\r\n]*)/g;
const escapes: Record<string, string> = { "%0A": "\n", "%0D": "\r", "%25": "%" };

/** How the value appears inside longer base64, such as a Basic header, at each of the three byte offsets. */
function insideBase64(value: string): string[] {
  const cores = [0, 1, 2].map((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
    return bytes.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
  return cores.filter((core) => core.length >= shortestCore);
}

/** What to hide for these values: their lines, and the encodings in which programs often print them. */
export function masksFor(values: string[]): string[] {
  const forms = values.flatMap((value) => {
    const lines = value.split(/[\r\n]/).map((line) => line.trim());
    if (value.trim() === "") return [];
    const base64 = Buffer.from(value).toString("base64");
    const json = JSON.stringify(value).slice(1, -1);
    // As in a workflow command, from which an annotation would give the value back.
    const inCommands = lines.map((line) => line.replaceAll("%", "%25"));
    return [
      ...lines,
      ...inCommands,
      base64,
      ...insideBase64(value),
      encodeURIComponent(value),
      json,
      // As Go writes JSON, and so act's `toJSON`.
      json.replace(/[<>&\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`),
    ];
  });
  return [...new Set(forms)].filter((form) => form !== "");
}

/** The values of the `::add-mask::` commands in these lines, as written and unescaped. It stops once past `limit`. */
export async function addMaskValuesIn(text: string, limit = Infinity): Promise<string[]> {
  const values = new Set<string>();
  for (const [, value = ""] of text.matchAll(addMaskCommand)) {
    await yieldIfDue();
    if (value.trim() !== "") values.add(value).add(value.replace(/%(0A|0D|25)/g, (code) => escapes[code] ?? code));
    if (values.size > limit) break;
  }
  return [...values];
}

/** For masked text. Such a line is for the server, and tells a reader nothing. */
export const withoutAddMaskLines = (lines: string): string => lines.replace(/^::add-mask::\*\*\*\r?\n/gm, "");

/** For a longer value, `indexOf` can take the product of the two lengths. */
const longestForIndexOf = 250;

/**
 * Knuth–Morris–Pratt, from `start` on: marks each occurrence of the value. Returns how much of the value's beginning
 * the text ends with.
 */
function scan(text: string, start: number, value: string, hidden: Uint8Array): number {
  const fallbacks = new Int32Array(value.length + 1);
  function advance(matched: number, code: number): number {
    let length = matched;
    while (length > 0 && value.charCodeAt(length) !== code) length = fallbacks[length] ?? 0;
    return value.charCodeAt(length) === code ? length + 1 : 0;
  }
  for (let at = 1; at < value.length; at++) fallbacks[at + 1] = advance(fallbacks[at] ?? 0, value.charCodeAt(at));
  let matched = 0;
  for (let at = start; at < text.length; at++) {
    matched = advance(matched, text.charCodeAt(at));
    if (matched < value.length) continue;
    hidden.fill(1, at + 1 - matched, at + 1);
    matched = 0;
  }
  return matched;
}

async function positionsToHide(text: string, masks: string[]): Promise<Uint8Array> {
  const hidden = new Uint8Array(text.length);
  for (const value of masks) {
    const pause = yieldIfDue();
    if (pause) await pause;
    const first = value.length > text.length ? -1 : text.indexOf(value.slice(0, longestForIndexOf));
    if (first !== -1) scan(text, first, value, hidden);
  }
  for (const { index, 0: token } of text.matchAll(tokenForm)) hidden.fill(1, index, index + token.length);
  return hidden;
}

const charactersPerPiece = 65_536;

/** Each run of hidden characters becomes one mark, so values that overlap leave nothing of each other. */
async function redact(text: string, hidden: Uint8Array): Promise<string> {
  const pieces: string[] = [];
  for (let from = 0; from < text.length; from += charactersPerPiece) {
    await yieldIfDue();
    const to = Math.min(from + charactersPerPiece, text.length);
    const parts: string[] = [];
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && hidden[end] === hidden[start]) end++;
      if (!hidden[start]) parts.push(text.slice(start, end));
      else if (start === 0 || !hidden[start - 1]) parts.push(stars);
    }
    pieces.push(parts.join(""));
  }
  return pieces.join("");
}

export const mask = async (lines: string, masks: string[]): Promise<string> =>
  redact(lines, await positionsToHide(lines, masks));

/** For a line that will never be finished, and so may break off inside a value. */
export async function maskUnfinished(line: string, known: string[]): Promise<string> {
  const masks = [...known, ...masksFor(await addMaskValuesIn(line))];
  const hidden = await positionsToHide(line, masks);
  for (const value of masks) {
    await yieldIfDue();
    const remnant = scan(line, Math.max(0, line.length - value.length + 1), value.slice(0, line.length + 1), hidden);
    if (remnant >= shortestRemnant) hidden.fill(1, line.length - remnant);
  }
  const token = /ghs_[A-Za-z0-9]{0,35}$/.exec(line);
  if (token) hidden.fill(1, token.index);
  return redact(line, hidden);
}

/** Whether something to hide begins in `before` and goes on in `after`. */
export async function straddles(before: string, after: string, masks: string[]): Promise<boolean> {
  const hidden = await positionsToHide(before + after, masks);
  return hidden[before.length - 1] === 1 && hidden[before.length] === 1;
}
