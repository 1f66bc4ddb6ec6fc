import type { Schemas } from "@forgeline/contract";
import { nameKey } from "../db.ts";
import { withSizes } from "../git/trees.ts";
import { Patterns } from "./patterns.ts";
import type { PushFacts } from "./push.ts";

type FileRule = Schemas["FilePathRule" | "FileExtensionRule" | "FilePathLengthRule" | "FileSizeRule"];

export const fileRuleTypes: ReadonlySet<string> = new Set<FileRule["type"]>([
  "file_path_restriction",
  "file_extension_restriction",
  "max_file_path_length",
  "max_file_size",
]);

export async function judgeFiles(facts: PushFacts, rule: FileRule): Promise<string | undefined> {
  const changes = await facts.files();
  if (!changes) return "The push changes too many files to be checked.";
  const written = changes.flatMap(({ after }) => after ?? []);
  const blame = (file: { path: string } | undefined, reason: string): string | undefined =>
    file && `${reason}: ${JSON.stringify(file.path.slice(0, 300))}`;

  switch (rule.type) {
    case "file_path_restriction": {
      const patterns = await Patterns.load();
      const globs = rule.parameters.restricted_file_paths.map((glob) => glob.replace(/^\//, ""));
      const file = changes.find(({ path }) => globs.some((glob) => patterns.matchesGlob(glob, path)));
      return blame(file, "File path is restricted");
    }
    case "file_extension_restriction": {
      const endings = rule.parameters.restricted_file_extensions.map((text) => nameKey(text).replace(/^\*?\.?/, "."));
      const file = written.find(({ path }) => endings.some((ending) => nameKey(path).endsWith(ending)));
      return blame(file, "File extension is restricted");
    }
    case "max_file_path_length": {
      const most = rule.parameters.max_file_path_length;
      const file = written.find(({ path }) => [...path].length > most);
      return blame(file, `File path is longer than ${most} characters`);
    }
    case "max_file_size": {
      const most = rule.parameters.max_file_size;
      const file = (await withSizes(facts.db, facts.push.repoId, written)).find(({ size }) => size > most * 2 ** 20);
      return blame(file, `File is larger than ${most} MB`);
    }
  }
}
