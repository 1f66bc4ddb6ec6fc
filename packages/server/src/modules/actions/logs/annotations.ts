import { StringDecoder } from "node:string_decoder";
import type { Annotation } from "../../checks/index.ts";

// Annotations are read from the log, so they are masked like it and go when it does.

const maxAnnotations = 50;
export const bytesSearched = 2 ** 24;
const maxCommandBytes = 8192;
const command = /^[ \t]*::(error|warning|notice)(?: ([^:]*))?::(.*)$/s;
const levels = { error: "failure", warning: "warning", notice: "notice" } as const;

const unescaped = (text: string): string => text.replace(/%(0A|0D|25|2C|3A)/g, (code) => decodeURIComponent(code));

function annotationIn(line: string, defaultPath: string): Annotation | undefined {
  const start = Buffer.from(line).toString("utf8", 0, maxCommandBytes);
  const [, name, list = "", message = ""] = command.exec(start) ?? [];
  if (!name) return undefined;
  const pairs = list.split(",").map((pair) => pair.trim().split("="));
  const properties = new Map(pairs.map(([key, ...value]) => [key, unescaped(value.join("="))]));
  const position = (key: string): number | null => Number(/^\d{1,9}$/.exec(properties.get(key) ?? "")?.[0]) || null;
  return {
    path: properties.get("file") || defaultPath,
    start_line: position("line") ?? 1,
    end_line: position("endLine") ?? position("line") ?? 1,
    start_column: position("col"),
    end_column: position("endColumn") ?? position("col"),
    annotation_level: levels[name as keyof typeof levels],
    title: properties.get("title") || null,
    message: unescaped(message.trimEnd()),
    raw_details: null,
  };
}

/** How many a log has once `added` takes the place of its unfinished line. */
export function countAfter(count: number, unfinished: string, added: string): number {
  if (count >= maxAnnotations) return count;
  const countIn = (text: string): number =>
    text.includes("::")
      ? text.split("\n").filter((line) => line.includes("::") && command.test(line.slice(0, maxCommandBytes))).length
      : 0;
  return Math.min(maxAnnotations, count - countIn(unfinished) + countIn(added));
}

export async function annotationsIn(log: AsyncIterable<Buffer>, defaultPath: string): Promise<Annotation[]> {
  const decoder = new StringDecoder();
  const annotations: Annotation[] = [];
  let [unfinished, bytes] = ["", 0];
  function take(line: string): void {
    const annotation = annotations.length < maxAnnotations && line.includes("::") && annotationIn(line, defaultPath);
    if (annotation) annotations.push(annotation);
  }
  for await (const chunk of log) {
    const lines = (unfinished + decoder.write(chunk)).split("\n");
    unfinished = lines.pop()?.slice(0, maxCommandBytes) ?? "";
    for (const line of lines) take(line);
    bytes += chunk.length;
    if (bytes > bytesSearched || annotations.length === maxAnnotations) return annotations;
  }
  take(unfinished);
  return annotations;
}
