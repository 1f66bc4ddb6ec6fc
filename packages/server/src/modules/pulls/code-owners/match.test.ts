import { expect, test } from "vitest";
import { decidingRules } from "./match.ts";
import { limits, parseCodeOwners } from "./parse.ts";

const parse = (text) => parseCodeOwners(Buffer.from(text));

test.each([
  ["*", ["a", ".env", "a/b/c"], []],
  ["/*", ["a"], ["a/b"]],
  ["*.js", ["a.js", "x/y/a.min.js", "x.js/a", ".js"], ["a.jsx", "a.JS"]],
  ["/build/logs/", ["build/logs/a", "build/logs/a/b"], ["build/logs", "x/build/logs/a"]],
  ["docs/*", ["docs/a.md"], ["docs/deep/a.md", "x/docs/a.md"]],
  ["apps/", ["apps/a", "x/apps/a/b"], ["apps", "apps2/a"]],
  ["**/logs", ["logs", "logs/a", "x/y/logs/a/b"], ["xlogs/a"]],
  ["src/**", ["src/a", "src/a/b"], ["src", "x/src/a"]],
  ["a/**/b?.ts", ["a/b1.ts", "a/x/y/bé.ts"], ["a/b.ts", "a/b/.ts"]],
  ["my\\ files/\\[id\\].ts", ["my files/[id].ts"], ["my files/i.ts"]],
  ["c#/", ["x/c#/a"], ["c/a"]],
  ["\\*.md", ["*.md"], ["a.md"]],
  ["/", [], ["a", "a/b"]],
])("%s", async (pattern, matching, others) => {
  const { rules } = await parse(`${pattern} @ada`);
  const matched = [];
  for (const path of [...matching, ...others]) if ((await decidingRules(rules, [path])).length > 0) matched.push(path);
  expect(matched).toEqual(matching);
});

test("the last match wins, whatever kind of pattern it is", async () => {
  const patterns = ["*", "*.ts", "/src/", "a.ts", "s*/"];
  for (const last of patterns) {
    const { rules } = await parse([...patterns.filter((each) => each !== last), last].join("\n"));
    expect(await decidingRules(rules, ["src/a.ts"])).toMatchObject([{ pattern: last }]);
  }
});

test("a file gives the same however it was saved", async () => {
  const text = "*\t@Ada  bo@example.com # Café\n\n  # Note\n/docs/ @acme/docs#why\n!x @bo\n";
  const clean = await parse(text);
  expect(clean.rules.map(({ owners }) => owners)).toEqual([["@ada", "bo@example.com"], ["@acme/docs"]]);
  const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const saved of [windows, text.replaceAll("\n", "\r"), text.trimEnd(), Buffer.from(windows, "utf16le")])
    expect(await parse(saved)).toEqual(clean);
  expect((await parse(Buffer.from(text, "latin1"))).owners).toEqual(clean.owners);
});

test("a line beyond a limit is reported and skipped", async () => {
  const many = Array.from({ length: limits.owners + 1 }, (_, index) => `* @u${index}`);
  const { rules, faults } = await parse([`* ${"@a ".repeat(limits.line)}`, ...many, "* @u0"].join("\n"));
  expect(faults.map(({ line, kind }) => [line, kind])).toEqual(
    [1, limits.owners + 2].map((line) => [line, "Limit exceeded"]),
  );
  expect(rules).toHaveLength(limits.owners + 1);
});
