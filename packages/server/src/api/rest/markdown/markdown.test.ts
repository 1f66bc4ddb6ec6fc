import { expect, test } from "vitest";
import { graphql } from "../../../test-support/graphql.ts";
import { startWorld } from "../../../test-support/index.ts";

const repo = "/repos/acme/widgets";
const as = (variant) => ({ headers: { accept: `application/vnd.github.v3.${variant}+json` } });

test("renders a document or a comment, and links a private repository like an absent one", async () => {
  const world = await startWorld();
  const render = (body) => world.request("POST /markdown", { token: null, body });
  const document = await render({ text: "a\n#1 ![b](https://example.com/b.png)" });
  expect(document.text).toBe('<p>a\n#1 <img src="https://example.com/b.png" alt="b"></p>');
  expect(document.headers.get("content-security-policy")).toContain("sandbox");
  const hidden = await render({ text: "a\n#1", mode: "gfm", context: "acme/vault" });
  expect(hidden.text).toMatch(/<br>.*\/acme\/vault\/issues\/1">#1</s);
  expect((await render({ text: "a\n#1", mode: "gfm", context: "acme/absent" })).text).toBe(
    hidden.text.replace("vault", "absent"),
  );
  expect((await render({ text: "a", context: "no slash" })).status).toBe(422);
  const raw = await world.request("POST /markdown/raw", {
    body: "*a*",
    headers: { "content-type": "text/x-markdown" },
  });
  expect(raw.text).toBe("<p><em>a</em></p>");
});

test("the media types add rendered bodies to writes, lists and nested records, and GraphQL agrees", async () => {
  const world = await startWorld();
  const first = await world.must(`POST ${repo}/issues`, { body: { title: "Empty" }, ...as("full") });
  expect(first).not.toHaveProperty("body_html");
  const text = `**See** #${first.number}`;
  const issue = await world.must(`POST ${repo}/issues`, { body: { title: "Two", body: text }, ...as("full") });
  const html = `<p><strong>See</strong> <a class="issue-link" href="${first.html_url}">#${first.number}</a></p>`;
  expect(issue).toMatchObject({ body: text, body_html: html, body_text: `See #${first.number}` });
  const forms = async (options) =>
    Object.keys(await world.must(`GET ${repo}/issues/${issue.number}`, options)).filter((key) =>
      key.startsWith("body_"),
    );
  expect([await forms(as("html")), await forms(as("text")), await forms({})]).toEqual([
    ["body_html"],
    ["body_text"],
    [],
  ]);

  await world.must(`POST ${repo}/issues/${first.number}/comments`, { body: { body: text } });
  const timeline = await world.must(`GET ${repo}/issues/${first.number}/timeline`, as("html"));
  expect(timeline.find(({ event }) => event === "commented").body_html).toBe(html);
  expect(timeline.find(({ source }) => source).source.issue.body_html).toBe(html);
  const release = await world.must(`POST ${repo}/releases`, { body: { tag_name: "v9", body: text }, ...as("html") });
  expect(release.body_html).toBe(html);

  const { data } = await graphql(world, `{ node(id: "${issue.node_id}") { ... on Comment { bodyHTML bodyText } } }`);
  expect(data.node).toEqual({ bodyHTML: html, bodyText: issue.body_text });
});

test("the html media type renders a readme, and escapes any other file", async () => {
  const world = await startWorld();
  const put = (path, bytes) =>
    world.must(`PUT ${repo}/contents/${path}`, { body: { message: "Add", content: bytes.toString("base64") } });
  await put("guide/README.md", Buffer.from("\uFEFF[Next](next.md)\r\n", "utf16le"));
  await put("guide/a.html", Buffer.from("<script>"));
  const readme = await world.request(`GET ${repo}/readme/guide`, as("html"));
  expect(readme.text).toMatch(/<p><a href="[^"]+\/acme\/widgets\/blob\/main\/guide\/next.md">Next<\/a><\/p>/);
  expect((await world.request(`GET ${repo}/contents/guide/a.html`, as("html"))).text).toContain("&lt;script&gt;");
  expect(await world.must(`GET ${repo}/contents/guide`, as("html"))).toHaveLength(2);
});
