import type { TreeFile } from "../git/trees.ts";

// Programming and markup languages only: prose and data, such as Markdown and YAML, do not count.
const extensionsByLanguage: Record<string, string> = {
  Assembly: "asm s",
  C: "c h",
  "C#": "cs",
  "C++": "cc cpp cxx hh hpp",
  Clojure: "clj cljs cljc",
  CMake: "cmake cmakelists.txt",
  CSS: "css",
  Dart: "dart",
  Dockerfile: "dockerfile",
  Elixir: "ex exs",
  Erlang: "erl hrl",
  "F#": "fs fsx",
  Fortran: "f f90",
  Go: "go",
  Groovy: "groovy",
  Haskell: "hs",
  HCL: "hcl tf",
  HTML: "htm html",
  Java: "java",
  JavaScript: "cjs js jsx mjs",
  Julia: "jl",
  "Jupyter Notebook": "ipynb",
  Kotlin: "kt kts",
  Lua: "lua",
  Makefile: "makefile mk",
  Nix: "nix",
  "Objective-C": "m",
  OCaml: "ml mli",
  Perl: "pl pm",
  PHP: "php",
  PowerShell: "ps1",
  Python: "py pyi",
  R: "r",
  Ruby: "rb gemfile rakefile",
  Rust: "rs",
  Scala: "scala",
  SCSS: "scss",
  Shell: "bash sh zsh",
  Solidity: "sol",
  Svelte: "svelte",
  Swift: "swift",
  TeX: "tex",
  TypeScript: "cts mts ts tsx",
  Vue: "vue",
  Zig: "zig",
};

const languageByEnding = new Map(
  Object.entries(extensionsByLanguage).flatMap(([language, endings]) =>
    endings.split(" ").map((ending) => [ending, language] as const),
  ),
);

const notOwnCode = /(^|\/)(node_modules|vendor|third_party|dist)\/|\.min\.(js|css)$/;

export function languageOf(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const wholeName = /file$|\.txt$/.test(name) ? languageByEnding.get(name) : undefined;
  return wholeName ?? (name.includes(".") ? languageByEnding.get(name.slice(name.lastIndexOf(".") + 1)) : undefined);
}

/** Bytes by language, largest first. */
export function measureLanguages(files: TreeFile[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const { path, size } of files) {
    const language = languageOf(path);
    if (language && size > 0 && !notOwnCode.test(path)) totals.set(language, (totals.get(language) ?? 0) + size);
  }
  return Object.fromEntries([...totals].sort(([, a], [, b]) => b - a));
}
