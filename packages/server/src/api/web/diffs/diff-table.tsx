import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Html } from "../route.ts";
import { type DiffLine, type Hunk, lineName } from "./lines.ts";

interface TableProps {
  hunks: Hunk[];
  /** The start of each row's id. */
  anchor?: string;
  /** The start of the link on which a line is commented. It is a query, as `URLSearchParams` writes it. */
  commentQuery?: string;
  below?: (line: DiffLine) => Child[];
}

const signs = { add: "+", del: "−", same: "" };

/** A page has thousands of rows, so they are strings. All that they hold is a number, a hash or escaped already. */
function rowOf(line: DiffLine, { anchor, commentQuery }: TableProps): string {
  const { kind, before, after, html, isCut, lacksNewline } = line;
  const name = lineName(line);
  const numbers = [before ?? "", after ?? ""];
  const own = after === null ? 0 : 1;
  if (commentQuery) {
    const label = `Comment on ${own ? "" : "removed "}line ${numbers[own]}`;
    numbers[own] =
      `<a href="${commentQuery.replaceAll("&", "&amp;")}${name}#new-comment" title="${label}">${numbers[own]}</a>`;
  } else if (anchor) numbers[own] = `<a href="#${anchor}${name}">${numbers[own]}</a>`;
  const remark = isCut ? "The line is cut short" : lacksNewline && "No newline at end of file";
  const code = remark ? `${html}<small>${remark}</small>` : html;
  const id = anchor ? ` id="${anchor}${name}"` : "";
  return `<tr class="${kind}"${id}><td>${numbers[0]}</td><td>${numbers[1]}</td><td>${signs[kind]}</td><td>${code}</td></tr>`;
}

const WideRow = ({ kind, children }: { kind: string; children: Child }): Html => (
  <tr class={kind}>
    <td colspan={4}>{children}</td>
  </tr>
);

export function DiffTable(props: TableProps): Html {
  const rows: Child[] = [];
  for (const { header, lines } of props.hunks) {
    if (header) rows.push(<WideRow kind="diff-hunk">{header}</WideRow>);
    for (const line of lines) {
      rows.push(raw(rowOf(line, props)));
      const notes = props.below?.(line) ?? [];
      if (notes.length > 0) rows.push(<WideRow kind="diff-notes">{notes}</WideRow>);
    }
  }
  return (
    <table class={props.commentQuery ? "diff-table is-commentable" : "diff-table"}>
      <colgroup>
        <col class="diff-number" />
        <col class="diff-number" />
        <col class="diff-sign" />
        <col />
      </colgroup>
      <tbody>{rows}</tbody>
    </table>
  );
}
