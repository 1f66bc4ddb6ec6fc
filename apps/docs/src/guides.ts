import { readFileSync } from "node:fs";

export interface Guide {
  name: string;
  description: string;
}

/** A file of guides/. Its first line is its title, and what is `generated` follows its text. */
export function readGuide(file: string, generated?: string): Guide {
  const text = readFileSync(new URL(`../guides/${file}.md`, import.meta.url), "utf8");
  const [, name, description] = /^# (.+)\s+([\s\S]*)$/.exec(text) ?? [];
  if (!name || !description) throw new Error(`guides/${file}.md must start with "# Title", followed by its text.`);
  return { name, description: generated ? `${description}\n${generated}` : description };
}
