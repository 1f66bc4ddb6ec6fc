import { expect, test } from "vitest";
import { highlightLines, renderMarkdown } from "./index.ts";

const web = "https://forge.test";
const request = (callerKey = "ana") => ({ callerKey });
const comment = (text, more = {}, by = request()) =>
  renderMarkdown(text, { mode: "comment", web, repo: "acme/widgets", ...more }, by);
const file = (text) => comment(text, { mode: "document", file: { ref: "fix/a#b", path: "docs/guide.md" } });

test("renders GitHub's flavour", async () => {
  expect(await comment("\uFEFFa\r\n~~b~~ :tada: :constructor: `:tada:` setup.py www.example.com.")).toBe(
    '<p>a<br>\n<del>b</del> 🎉 :constructor: <code>:tada:</code> setup.py <a href="http://www.example.com" rel="nofollow">www.example.com</a>.</p>',
  );
  expect(await comment("| a |\n|--:|\n| 1 |")).toContain('<td align="right">1</td>');
  const tasks = await comment("- [x] done\n- \\[ ] text");
  expect(tasks).toContain('<li class="task-list-item"><input type="checkbox" disabled checked aria-label="Done"> done');
  expect(tasks).toContain("<li>[ ] text</li>");
  expect(await comment("> [!WARNING]\n> Hot")).toMatch(/markdown-alert-warning.*Warning<\/p>\n<p>Hot/);
  expect(await comment("```js\nlet a = '<b>'\n```")).toContain('<span class="hljs-keyword">let</span>');
  expect(await comment("```suggestion\n<b>\n```")).toMatch(/Suggested change.*&lt;b>/);
  expect(await comment("<details><summary>Notes</summary>\n\n*a*\n<!-- hidden -->\n</details>")).toMatch(
    /^<details><summary>Notes<\/summary>\s*<p><em>a<\/em><\/p>\s*<\/details>$/,
  );
  const notes = await comment("a[^1]\n\n[^1]: b");
  const targets = [...notes.matchAll(/href="#([^"]+)"/g)];
  expect(targets.map(([, id]) => notes.includes(`id="${id}"`))).toEqual([true, true]);
});

test("links people, issues and commits in a comment, outside code and links", async () => {
  const html = await comment(
    `@ana @acme/core #12 other/repo#3 0a1b2c3d4 defaced 1234567 \`#4\` [#5](/x) ${web}/acme/widgets/pull/6`,
  );
  expect([...html.matchAll(/href="([^"]+)"/g)].map(([, href]) => href.replace(web, "").replace("/-/", "/"))).toEqual([
    "/ana",
    "/orgs/acme/teams/core",
    "/acme/widgets/issues/12",
    "/other/repo/issues/3",
    "/acme/widgets/commit/0a1b2c3d4",
    "/x",
    "/acme/widgets/pull/6",
  ]);
  expect(html).toContain(">#6</a>");
  expect(await file("@ana\n#12")).toBe("<p>@ana\n#12</p>");
});

test("resolves a file's links, images and headings", async () => {
  const html = await file("# Größe\n# Größe\n[a](../a%20b.md#top) [b](/src) ![c](c.png) [d](#größe-1) [e](#readme)");
  expect(html).toContain(`href="${web}/acme/widgets/blob/fix/a%23b/a%20b.md#user-content-top"`);
  expect(html).toContain(`href="${web}/acme/widgets/blob/fix/a%23b/src"`);
  expect(html).toContain(`src="${web}/acme/widgets/raw/fix/a%23b/docs/c.png"`);
  expect(html).toContain('id="user-content-größe-1"');
  expect(html).toContain('<a href="#user-content-gr%C3%B6%C3%9Fe-1">d</a> <a href="#readme">e</a>');
});

test("makes an outside image a link, unless asked to keep it", async () => {
  const images = '![a](https://example.com/a.png) <img src="//example.com/b"> <img src="/\\example.com/c">';
  expect((await comment(images)).match(/<\w+/g)).toEqual(["<p", "<a", "<a", "<a"]);
  expect(await comment(images, { keepOutsideImages: true })).toContain('<img src="https://example.com/a.png" alt="a">');
});

test("lets no script, style, class, form or bare id through", async () => {
  const html = await comment(
    `<p class="button" style="color:red" id="main" onclick="x()">a</p><form action="/x"><input name="a"><button>b</button></form>
<a href="jav&#x61;script:x()">c</a><svg onload="x()"></svg><script>x()</script><blockquote data-alert="x y">d</blockquote>`,
  );
  expect(html).toBe('<p id="user-content-main">a</p>b\n<a>c</a>&lt;script>x()&lt;/script><blockquote>d</blockquote>');
});

test("renders a long text in the worker, and shows one beyond the limits as written", async () => {
  expect(await comment(`${"word ".repeat(7000)}**end**`)).toMatch(/<strong>end<\/strong><\/p>$/);
  expect(await comment("<a id='\ud83c'>*cut*</a>", { asText: true })).toBe("cut");
  expect(await comment(`${"<i>".repeat(10_000)}<b>`)).toMatch(/^<pre class="unrendered">.*&lt;b&gt;<\/pre>$/s);
});

test("one caller's many long texts do not keep another's from the worker", async () => {
  const order: string[] = [];
  const render = async (caller, index) => {
    expect(await comment(`<!--${"a".repeat(33_000)}-->\n\n*${index}*`, {}, request(caller))).toContain("<em>");
    order.push(caller);
  };
  await Promise.all([...Array.from({ length: 34 }, (_, index) => render("ana", index)), render("bo", 34)]);
  expect(order.indexOf("bo")).toBe(1);
});

test("highlights each line by itself, and escapes what has no grammar", async () => {
  expect(await highlightLines(["/* <a>", "b */"], { path: "src/a.ts" }, request())).toEqual([
    '<span class="hljs-comment">/* &lt;a&gt;</span>',
    '<span class="hljs-comment">b */</span>',
  ]);
  expect(await highlightLines(["FROM a"], { path: "x/Dockerfile" }, request())).toEqual([
    expect.stringContaining("hljs-keyword"),
  ]);
  expect(await highlightLines(["<a>", ""], { language: "constructor" }, request())).toEqual(["&lt;a&gt;", ""]);
});
