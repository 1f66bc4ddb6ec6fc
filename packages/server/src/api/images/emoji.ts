const codeOf = (emoji: string): string =>
  [...emoji.replace(/\u200d|\ufe0f/g, "")].map((part) => part.codePointAt(0)?.toString(16).padStart(4, "0")).join("-");

/** Named by its code points, as on GitHub, since clients read the character from them. */
export const emojiPath = (emoji: string): string => `/-/emoji/unicode/${codeOf(emoji)}.svg`;

let byPath: Map<string, string> | undefined;

export async function drawEmoji(path: string): Promise<string | undefined> {
  byPath ??= new Map((await import("gemoji")).gemoji.map(({ emoji }) => [emojiPath(emoji), emoji]));
  const emoji = byPath.get(path);
  const text = `<text x="32" y="50" font-size="50" text-anchor="middle">${emoji}</text>`;
  return emoji && `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">${text}</svg>`;
}
