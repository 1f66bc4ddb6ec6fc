// act evaluates some texts more than once: a job's `env`, a composite action's inputs, and all that goes through
// GITHUB_ENV. A title such as "${{ secrets.KEY }}" would become the secret. No escape survives every number of rounds,
// so an invisible word joiner breaks the `${{` in each text that we give act, and is taken out of what comes back.

export const opening = "${{";
export const broken = "$\u2060{{";

export const disarm = (text: string): string => text.replaceAll(opening, () => broken);
export const restore = (text: string): string => text.replaceAll(broken, () => opening);

/** JSON's own braces never follow a dollar sign, so only its strings change. */
export const disarmedJson = (value: unknown): string => disarm(JSON.stringify(value ?? null));

export const hasExpression = (text: string): boolean => text.includes(opening) && text.includes("}}");
