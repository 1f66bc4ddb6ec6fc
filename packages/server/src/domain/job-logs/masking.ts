// Logs are masked a whole line at a time, so each line of a value is hidden by itself.

const stars = "***";
const shortestRemnant = 4;
/** Anything shorter would turn up in ordinary text. */
const shortestCore = 8;
/** The store has only the hash of a job's token, so the token is known by its form. */
const tokenForm = /ghs_[A-Za-z0-9]{36}/g;
const announcement = /::add-mask::([^\r\n]*)/g;
const escapes: Record<string, string> = { "%0A": "\n", "%0D": "\r", "%25": "%" };

/** The characters that the value alone decides inside longer base64, as in a Basic header, at each of three offsets. */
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
    return [...lines, base64, ...insideBase64(value), encodeURIComponent(value), JSON.stringify(value).slice(1, -1)];
  });
  return [...new Set(forms)].filter((form) => form !== "");
}

/** The values of the `::add-mask::` commands in these lines, as written and unescaped. */
export const announcedIn = (text: string): string[] =>
  [...text.matchAll(announcement)].flatMap(([, value = ""]) => [
    value,
    value.replace(/%(0A|0D|25)/g, (code) => escapes[code] ?? code),
  ]);

function placesOf(text: string, masks: string[]): Uint8Array {
  const hidden = new Uint8Array(text.length);
  for (const value of masks) {
    for (let at = text.indexOf(value); at !== -1; at = text.indexOf(value, at + value.length)) {
      hidden.fill(1, at, at + value.length);
    }
  }
  for (const { index, 0: token } of text.matchAll(tokenForm)) hidden.fill(1, index, index + token.length);
  return hidden;
}

/** Each run of hidden characters becomes one mark, so values that overlap leave nothing of each other. */
function blot(text: string, hidden: Uint8Array): string {
  let [result, end] = ["", 0];
  for (let start = hidden.indexOf(1); start !== -1; start = hidden.indexOf(1, end)) {
    result += text.slice(end, start) + stars;
    end = hidden.indexOf(0, start);
    if (end === -1) return result;
  }
  return result + text.slice(end);
}

export const mask = (lines: string, masks: string[]): string => blot(lines, placesOf(lines, masks));

/** For a line that will never be finished, and so may break off inside a value. */
export function maskUnfinished(line: string, known: string[]): string {
  const masks = [...known, ...masksFor(announcedIn(line))];
  const hidden = placesOf(line, masks);
  for (const value of masks) {
    const start = value.slice(0, shortestRemnant);
    let at = line.indexOf(start, line.length - value.length);
    while (at !== -1 && !value.startsWith(line.slice(at))) at = line.indexOf(start, at + 1);
    if (at !== -1) hidden.fill(1, at);
  }
  const token = /ghs_[A-Za-z0-9]{0,35}$/.exec(line);
  if (token) hidden.fill(1, token.index);
  return blot(line, hidden);
}

/** Whether something to hide begins in `before` and goes on in `after`. */
export function straddles(before: string, after: string, masks: string[]): boolean {
  const hidden = placesOf(before + after, masks);
  return hidden[before.length - 1] === 1 && hidden[before.length] === 1;
}
