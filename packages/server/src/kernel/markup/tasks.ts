import { createContext, Script } from "node:vm";
import type { Language } from "./languages.ts";
import type { MarkdownOptions } from "./options.ts";

export interface Tasks {
  markdown: { input: { text: string; options: MarkdownOptions }; output: string };
  code: { input: { code: string; language: Language }; output: string[] };
}

export type Kind = keyof Tasks;

/** Ways to do a task, the best first. Each is synchronous, and gives nothing if its result would be too large. */
type Attempts<Of extends Kind> = (() => Tasks[Of]["output"] | undefined)[];

const maxHtmlLength = 2 * 1024 * 1024;

export const lengthOf = (output: string | string[] = []): number =>
  [output].flat().reduce((sum, { length }) => sum + length, 0);

/** Each loads what its input needs. */
export const prepare: { [Of in Kind]: (input: Tasks[Of]["input"]) => Promise<Attempts<Of>> } = {
  async markdown({ text, options }) {
    const { loadFenceGrammars, render } = await import("./markdown.ts");
    const languages = await loadFenceGrammars(text);
    const choices = languages.size > 0 ? [languages, new Set<Language>()] : [languages];
    return choices.map((coloured) => () => render(text, options, coloured, maxHtmlLength));
  },
  async code({ code, language }) {
    const { highlight, loadGrammar, splitLines } = await import("./highlight.ts");
    await loadGrammar(language);
    return [
      () => {
        const lines = splitLines(highlight(code, language));
        return lengthOf(lines) > maxHtmlLength ? undefined : lines;
      },
    ];
  },
};

export const tooSlow = Symbol("too slow");

let runner: { script: Script; context: { attempt?: () => unknown } } | undefined;

/** Only a script's timeout can stop a regular expression that has run away. Nesting that overflows the stack gives nothing. */
export function within<Output>(timeout: number, attempt: () => Output): Output | undefined | typeof tooSlow {
  runner ??= { script: new Script("attempt()"), context: createContext({}) };
  runner.context.attempt = attempt;
  try {
    return runner.script.runInContext(runner.context, { timeout });
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return tooSlow;
    if (name === "RangeError") return undefined;
    throw error;
  } finally {
    runner.context.attempt = undefined;
  }
}
