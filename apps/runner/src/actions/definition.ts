import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";

export interface Step {
  uses?: unknown;
  with?: unknown;
  if?: unknown;
}

/** What the runner needs from an `action.yml`. act reads the rest. */
export interface Definition {
  steps: Step[];
  image?: string;
  /** The workspace may have another version when the step runs. */
  isGuess?: boolean;
  /** The whole file. */
  document?: Record<string, unknown>;
}

export const definitionFiles = ["action.yml", "action.yaml"];
const maxBytes = 2 ** 20;

export function parseDefinition(text: string, uses: string): Definition {
  try {
    const document = parse(text, { merge: true, logLevel: "error" }) ?? undefined;
    const runs = document?.runs;
    const steps = Array.isArray(runs?.steps) ? runs.steps.filter(Boolean) : [];
    return { steps, image: runs?.image ? String(runs.image) : undefined, document };
  } catch (error) {
    throw new Error(`The action.yml of ${uses} is not valid YAML: ${(error as Error).message}`);
  }
}

export async function readDefinition(
  folder: string,
  uses: string,
  names = [...definitionFiles, "Dockerfile"],
): Promise<Definition> {
  for (const name of names) {
    const file = await stat(join(folder, name)).catch(() => undefined);
    if (!file?.isFile()) continue;
    if (name === "Dockerfile") return { steps: [] };
    if (file.size > maxBytes) throw new Error(`The ${name} of ${uses} is larger than 1 MiB.`);
    return parseDefinition(await readFile(join(folder, name), "utf8"), uses);
  }
  throw new Error(`The action ${uses} has no action.yml, action.yaml or Dockerfile.`);
}
