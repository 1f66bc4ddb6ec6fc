import { grammars, type Language } from "./languages.ts";

/** What we use of highlight.js, whose own types stay out: see `languages.ts`. */
interface Highlighter {
  newInstance(): Highlighter;
  registerLanguage(name: string, grammar: object): void;
  highlight(code: string, options: { language: string; ignoreIllegals: boolean }): { value: string };
}

const embedded: Partial<Record<Language, Language[]>> = {
  xml: ["css", "javascript"],
  javascript: ["xml"],
  typescript: ["xml"],
  dockerfile: ["bash"],
};

let core: Highlighter;
const loaded = new Map<Language, object>();
const highlighters = new Map<Language, Highlighter>();

const partsOf = (language: Language): Language[] => [language, ...(embedded[language] ?? [])];

export async function loadGrammar(language: Language): Promise<void> {
  core ??= (await import("highlight.js/lib/core" as string)).default;
  for (const part of partsOf(language)) if (!loaded.has(part)) loaded.set(part, (await grammars[part]()).default);
}

/** One for each language, so that its colours do not depend on which others happen to be loaded. */
function newHighlighter(language: Language): Highlighter {
  const highlighter = core.newInstance();
  for (const [name, grammar] of loaded)
    if (partsOf(language).includes(name)) highlighter.registerLanguage(name, grammar);
  return highlighter;
}

/** Await `loadGrammar` first. */
export function highlight(code: string, language: Language): string {
  const highlighter = highlighters.get(language) ?? newHighlighter(language);
  // It compiles its grammar as it goes, so one that the time limit interrupts must not be used again.
  highlighters.delete(language);
  const { value } = highlighter.highlight(code, { language, ignoreIllegals: true });
  highlighters.set(language, highlighter);
  return value;
}

/** A span that crosses a line's end is closed there, and opened again on the next line. */
export function splitLines(html: string): string[] {
  const open: string[] = [];
  return html.split("\n").map((line) => {
    const reopened = open.join("");
    for (const [tag] of line.matchAll(/<[^>]+>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    return reopened + line + "</span>".repeat(open.length);
  });
}
