import Anser from "anser";
import type { Child } from "hono/jsx";
import type { Html } from "../route.ts";

const limits = { lineLength: 4000, coloursInLine: 100 };
const command =
  /^[ \t]*(?:##\[(group|endgroup|error|warning|notice)\]|::(group|endgroup|error|warning|notice)(?: [^:]*)?::)/;
const labels: Record<string, string> = { error: "Error: ", warning: "Warning: ", notice: "Notice: " };

/** Only the 16 named colours are shown, and no backgrounds, so that any text stays readable. */
function coloured(line: string): Child {
  const text = line.length > limits.lineLength ? `${line.slice(0, limits.lineLength)}…` : line;
  if (!text.includes("\u001b")) return text;
  const pieces = Anser.ansiToJson(text, { use_classes: true, remove_empty: true });
  if (pieces.length > limits.coloursInLine) return pieces.map(({ content }) => content).join("");
  return pieces.map(({ content, fg, decorations }) => {
    const classes = [fg?.replace("bright-", ""), decorations.includes("bold") && "ansi-bold"].filter(Boolean);
    return classes.length > 0 ? <span class={classes.join(" ")}>{content}</span> : content;
  });
}

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r\n?|\n/);
}

/** A group that holds an error, or has not ended, is open. */
export function LogLines({ lines }: { lines: string[] }): Html {
  const shown: Child[] = [];
  let group: { title: string; lines: Child[]; hasError: boolean } | undefined;
  function endGroup(isUnfinished = false): void {
    if (group)
      shown.push(
        <details open={group.hasError || isUnfinished}>
          <summary>{coloured(group.title)}</summary>
          {group.lines}
        </details>,
      );
    group = undefined;
  }
  for (const line of lines) {
    const [marker = "", bracketed, plain] = command.exec(line) ?? [];
    const kind = bracketed ?? plain;
    const text = kind ? line.slice(marker.length).replace(/%(0A|0D|25)/g, decodeURIComponent) : line;
    if (kind === "group" || kind === "endgroup") {
      endGroup();
      if (kind === "group") group = { title: text || "Group", lines: [], hasError: false };
      continue;
    }
    if (group && kind === "error") group.hasError = true;
    (group?.lines ?? shown).push(
      <div class={kind && `log-${kind}`}>
        {kind && labels[kind]}
        {coloured(text)}
      </div>,
    );
  }
  endGroup(true);
  return <>{shown}</>;
}
