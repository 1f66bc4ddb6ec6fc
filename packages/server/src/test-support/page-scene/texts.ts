/** Every text of the scene that a user controls goes through one of these, so that a test can plant markup in it. */
export interface Texts {
  /** For a field of a few dozen characters. It adds no space, so the result can name a ref. */
  name(text: string): string;
  /** It adds no slash. */
  fileName(text: string): string;
  /** For a commit's author, where git allows no angle brackets. */
  author(text: string): string;
  line(text: string): string;
  markdown(text: string): string;
  /** For a field that must hold an HTTP URL. */
  url(text: string): string;
  /** For a URL whose scheme the API does not check. */
  anyUrl(text: string): string;
}

/** Ends an attribute's value, and starts an attribute that no page has. */
const quotes = `"on="'on='`;
export const plantedMarkup = `${quotes}<img/src/onerror=alert()>`;

const hostileMarkdown = (elsewhere: string): string => `

<script>alert()</script><svg onload="alert()"></svg><img src="data:," alt="Picture" onerror="alert()">
<iframe srcdoc="<script>alert()</script>"></iframe><object data="${elsewhere}"></object>
<style>body { display: none }</style><link rel="stylesheet" href="${elsewhere}"><base href="${elsewhere}">
<meta http-equiv="refresh" content="0; url=${elsewhere}"><form action="${elsewhere}"><input name="token"></form>
<details open ontoggle="alert()"><summary style="position: fixed">More</summary><a href=" jaVascript:alert()">Go</a></details>

[Go](javascript:alert()) ![Elsewhere](${elsewhere}/a.png) [Title](/ "\\"on=\\"") \`${plantedMarkup}\`

\`\`\`html
</textarea></code></pre>${plantedMarkup}
\`\`\`
`;

/** `elsewhere` is a URL that no page may load. `expected` gains what must then be readable on some page. */
export function plantedTexts(elsewhere: string): { texts: Texts; expected: Set<string> } {
  const expected = new Set<string>();
  const adding = (markup: string) => (text: string) => {
    expected.add(text + markup);
    return text + markup;
  };
  const texts: Texts = {
    name: adding(plantedMarkup),
    fileName: (text) => adding(plantedMarkup.replaceAll("/", " ") + text.replace(/^[^.]*/, ""))(text),
    author: adding(quotes),
    line: adding(` </title></textarea>${plantedMarkup}`),
    markdown(text) {
      expected.add(/[A-Z][a-z ]{8,}/.exec(text)?.[0].trim() ?? text);
      return text + hostileMarkdown(elsewhere);
    },
    url: (text) => `${text}?${plantedMarkup}`,
    anyUrl: (text) => adding("")(`javascript:alert()//${text}`),
  };
  return { texts, expected };
}
