export interface MarkdownOptions {
  /** A comment keeps its line breaks, and links mentions, issues and commits. A document has anchors on its headings. */
  mode: "comment" | "document";
  /** The base of the server's pages. */
  web: string;
  /** `owner/name`: where `#12`, a commit's id and a file's relative links lead. */
  repo?: string;
  /** The document's place in `repo`. */
  file?: { ref: string; path: string };
  /** Pages load nothing from another host, so such an image becomes a link unless this is set. */
  keepOutsideImages?: boolean;
  /** Gives the text without markup in place of HTML. */
  asText?: boolean;
  /** The id of a form. Each box of a task list submits it, with a key for `toggleTask` in the field `task`. */
  taskForm?: string;
}
