// Each is named in full, so that the bundler finds it. `as string` hides the library's types from the compiler, as they
// would bring in the browser's, which contradict Node's.
export const grammars = {
  bash: () => import("highlight.js/lib/languages/bash" as string),
  c: () => import("highlight.js/lib/languages/c" as string),
  clojure: () => import("highlight.js/lib/languages/clojure" as string),
  cmake: () => import("highlight.js/lib/languages/cmake" as string),
  cpp: () => import("highlight.js/lib/languages/cpp" as string),
  csharp: () => import("highlight.js/lib/languages/csharp" as string),
  css: () => import("highlight.js/lib/languages/css" as string),
  dart: () => import("highlight.js/lib/languages/dart" as string),
  diff: () => import("highlight.js/lib/languages/diff" as string),
  dockerfile: () => import("highlight.js/lib/languages/dockerfile" as string),
  dos: () => import("highlight.js/lib/languages/dos" as string),
  elixir: () => import("highlight.js/lib/languages/elixir" as string),
  erlang: () => import("highlight.js/lib/languages/erlang" as string),
  go: () => import("highlight.js/lib/languages/go" as string),
  graphql: () => import("highlight.js/lib/languages/graphql" as string),
  groovy: () => import("highlight.js/lib/languages/groovy" as string),
  haskell: () => import("highlight.js/lib/languages/haskell" as string),
  http: () => import("highlight.js/lib/languages/http" as string),
  ini: () => import("highlight.js/lib/languages/ini" as string),
  java: () => import("highlight.js/lib/languages/java" as string),
  javascript: () => import("highlight.js/lib/languages/javascript" as string),
  json: () => import("highlight.js/lib/languages/json" as string),
  julia: () => import("highlight.js/lib/languages/julia" as string),
  kotlin: () => import("highlight.js/lib/languages/kotlin" as string),
  less: () => import("highlight.js/lib/languages/less" as string),
  lua: () => import("highlight.js/lib/languages/lua" as string),
  makefile: () => import("highlight.js/lib/languages/makefile" as string),
  markdown: () => import("highlight.js/lib/languages/markdown" as string),
  nginx: () => import("highlight.js/lib/languages/nginx" as string),
  nix: () => import("highlight.js/lib/languages/nix" as string),
  objectivec: () => import("highlight.js/lib/languages/objectivec" as string),
  ocaml: () => import("highlight.js/lib/languages/ocaml" as string),
  perl: () => import("highlight.js/lib/languages/perl" as string),
  php: () => import("highlight.js/lib/languages/php" as string),
  powershell: () => import("highlight.js/lib/languages/powershell" as string),
  properties: () => import("highlight.js/lib/languages/properties" as string),
  protobuf: () => import("highlight.js/lib/languages/protobuf" as string),
  python: () => import("highlight.js/lib/languages/python" as string),
  r: () => import("highlight.js/lib/languages/r" as string),
  ruby: () => import("highlight.js/lib/languages/ruby" as string),
  rust: () => import("highlight.js/lib/languages/rust" as string),
  scala: () => import("highlight.js/lib/languages/scala" as string),
  scss: () => import("highlight.js/lib/languages/scss" as string),
  sql: () => import("highlight.js/lib/languages/sql" as string),
  swift: () => import("highlight.js/lib/languages/swift" as string),
  typescript: () => import("highlight.js/lib/languages/typescript" as string),
  xml: () => import("highlight.js/lib/languages/xml" as string),
  yaml: () => import("highlight.js/lib/languages/yaml" as string),
} satisfies Record<string, () => Promise<{ default: object }>>;

export type Language = keyof typeof grammars;

/** Extensions, whole file names, and what people write after a fence. */
const otherNames: Partial<Record<Language, string>> = {
  bash: "sh zsh ksh bashrc zshrc env shell",
  c: "h",
  clojure: "clj cljs edn",
  cmake: "cmakelists.txt",
  cpp: "cc cxx hpp hh c++",
  csharp: "cs c#",
  diff: "patch",
  dockerfile: "docker containerfile",
  dos: "bat cmd",
  elixir: "ex exs",
  erlang: "erl",
  go: "golang",
  graphql: "gql",
  groovy: "gradle jenkinsfile",
  haskell: "hs",
  ini: "toml cfg editorconfig gitconfig gitmodules npmrc cargo.lock tf tfvars hcl",
  javascript: "js jsx mjs cjs",
  json: "jsonc json5 jsonl",
  julia: "jl",
  kotlin: "kt kts",
  makefile: "make mk",
  markdown: "md mdx",
  objectivec: "m mm objc",
  ocaml: "ml",
  perl: "pl pm",
  powershell: "ps1 pwsh",
  protobuf: "proto",
  python: "py pyi bzl",
  ruby: "rb gemspec gemfile rakefile",
  rust: "rs",
  scala: "sbt",
  typescript: "ts tsx mts cts",
  xml: "html htm xhtml svg vue svelte plist csproj",
  yaml: "yml",
};

const byName = new Map(
  (Object.keys(grammars) as Language[]).flatMap((language) =>
    [language, ...(otherNames[language]?.split(" ") ?? [])].map((name) => [name, language] as const),
  ),
);

export const languageNamed = (name: string): Language | undefined => byName.get(name.toLowerCase());

export function languageOfFile(path: string): Language | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return languageNamed(name) ?? languageNamed(name.slice(name.lastIndexOf(".") + 1));
}
