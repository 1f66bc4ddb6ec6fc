type Entry = [key: string, value: string];

/** The token is read when git asks, so that it never becomes part of a command. */
const helper = `!f() { test "$1" != get || printf "username=token\\npassword=%s\\n" "$FORGELINE_TOKEN"; }; f`;

function entriesOf(env: NodeJS.ProcessEnv): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
    const key = env[`GIT_CONFIG_KEY_${index}`];
    if (key === undefined) break;
    entries.push([key, env[`GIT_CONFIG_VALUE_${index}`] ?? ""]);
  }
  return entries;
}

/** Gives git the token for this origin alone. The shell's own entries stay, and those of an earlier `env` go. */
export function gitVariables(origin: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const present = entriesOf(env);
  const earlierKey = present.find(([, value]) => value === helper)?.[0];
  const key = `credential.${origin}.helper`;
  // The empty value sets the user's helpers aside, which would store the token or offer an old one.
  const entries: Entry[] = [...present.filter(([name]) => name !== earlierKey), [key, ""], [key, helper]];
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(entries.length)],
    ...entries.flatMap(([name, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, name],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}
