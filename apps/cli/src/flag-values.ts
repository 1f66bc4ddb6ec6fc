import { type InputDocument, objectDocument } from "@forgeline/server";

// Turns flags into the keys and values that a seed would have.

export const list = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/[,\s]+/).filter(Boolean),
];

export const levels = (text: string, earlier: object = {}): object => ({
  ...earlier,
  ...Object.fromEntries(list(text).map((pair) => [pair.split(/[=:]/)[0], pair.split(/[=:]/)[1] ?? ""])),
});

export function documentOf(command: string, flags: object): InputDocument {
  const entries = Object.entries(flags).map(([name, value]) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), value]);
  return objectDocument(command, Object.fromEntries(entries));
}
