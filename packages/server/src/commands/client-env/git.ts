import type { ClientTarget, Variables } from "./variables.ts";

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

/** Takes out what `gitVariables` added before. */
function withoutEarlier(entries: Entry[], url: string | undefined): Entry[] {
  const helperKey = entries.find(([, value]) => value === helper)?.[0];
  return helperKey ? entries.filter(([key]) => key !== helperKey && key !== `url.${url}/.insteadOf`) : entries;
}

/** Gives git the token for this origin alone. The shell's own entries stay. */
export function gitVariables({ url, gh }: ClientTarget, env: NodeJS.ProcessEnv): Variables {
  const { origin, hostname } = new URL(url);
  const key = `credential.${origin}.helper`;
  // The empty value sets the user's helpers aside, which would store the token or offer an old one.
  const entries: Entry[] = [...withoutEarlier(entriesOf(env), env.FORGELINE_URL), [key, ""], [key, helper]];
  // gh makes the URLs that it gives git from its host, which has no port.
  if (gh) entries.push([`url.${url}/.insteadOf`, `https://${hostname}/`]);
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(entries.length)],
    ...entries.flatMap(([name, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, name],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}
