// Without a container, act finds a wrapper in place of each shell and of Node, which mends how it runs a step:
// - act gives a step a terminal. Reading it never ends, and closing it ends what the step left in the background.
// - act stops reading the moment that a step fails, and so loses its last lines. The wrapper prints a mark, and ends only
//   once the runner has seen it.
// - The step gets users' text as it was written, and act gets what the step writes disarmed (see plain-text.ts).

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { JobFolder } from "../work-folder.ts";
import { broken, opening } from "./plain-text.ts";
import { findProgram } from "./program.ts";

const markOf = ({ id }: JobFolder): string => `end-of-output-${id}-`;
const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

export const wrapperFolder = ({ path }: JobFolder): string => join(path, "bin");

/** The scripts by their paths. They need bash, as other shells drop variables such as INPUT_FETCH-DEPTH. */
export function wrappersFor(folder: JobFolder, searchPath: string): Record<string, string> {
  const bash = findProgram("bash", searchPath);
  if (!bash) return {};
  const script = (program: string, first = ""): string => `#!${bash} -p
${first}
forgeline_bin=${quoted(`${wrapperFolder(folder)}:`)}
PATH=\${PATH//"$forgeline_bin"/}
forgeline_id=$$$RANDOM
forgeline_seen=\${forgeline_bin%:}/seen-$forgeline_id
forgeline_opening=${quoted(opening)}
forgeline_broken=${quoted(broken)}

replace_in() {
  local LC_ALL=C text
  [[ -f $1 ]] && ! IFS= read -rd '' text <"$1" && [[ $text == *"$2"* ]] && printf %s "\${text//"$2"/$3}" >"$1"
}
forgeline_env=()
if [[ $(command -p env) == *"$forgeline_broken"* ]]; then
  while IFS= read -rd '' forgeline_pair; do
    [[ $forgeline_pair == *"$forgeline_broken"* ]] &&
      forgeline_env+=("\${forgeline_pair//"$forgeline_broken"/$forgeline_opening}")
  done < <(command -p env -0)
  forgeline_env=(/usr/bin/env -- "\${forgeline_env[@]}")
fi
# The step's script and the event are beside GITHUB_ENV.
for forgeline_file in "$@" "$GITHUB_EVENT_PATH"; do
  [[ $GITHUB_ENV && $forgeline_file == "\${GITHUB_ENV%/*}"/* ]] &&
    replace_in "$forgeline_file" "$forgeline_broken" "$forgeline_opening"
done

# Passes output on up to the mark, which gets a line of its own, and then discards that of background processes.
exec 9> >(
  trap '' HUP
  mark="${markOf(folder)}$forgeline_id[.]$"
  LC_ALL=C command -p sed -e "/$mark/!b" -e "s/\\(.\\)\\($mark\\)/\\1\\\\"$'\\n'"\\2/" -e q || : >"$forgeline_seen"
  exec >/dev/null 2>&1
  command -p cat
)
set -m
"\${forgeline_env[@]}" ${quoted(program)} "$@" </dev/null >&9 2>&9 9>&- &
step=$!
set +m
# To cancel a step or time it out, act kills only the wrapper.
exec 8> >(
  trap '' HUP
  exec >/dev/null 2>&1 9>&-
  read -r || { kill -TERM -- -$step && command -p sleep 2 && kill -KILL -- -$step; }
)
wait $step 2>/dev/null
status=$?
echo >&8

for file in "$GITHUB_ENV" "$GITHUB_OUTPUT" "$GITHUB_STATE"; do
  replace_in "$file" "$forgeline_opening" "$forgeline_broken"
done
echo "${markOf(folder)}$forgeline_id." >&9
for ((tries = 0; tries < 60000; tries++)); do
  [[ -e $forgeline_seen ]] && break
  command -p sleep 0.01
done
exit $status
`;
  const at = (name: string): string => join(wrapperFolder(folder), name);
  // act asks Node where it is, and calls it there from then on, also for `hashFiles`, whose output it keeps to itself.
  const node = findProgram("node", searchPath) ?? process.execPath;
  const forAct = `[[ $* == *"-e console.log(process.execPath)" ]] && echo "$0" && exit
[[ $1 == */workflow/hashfiles/index.js ]] && exec ${quoted(node)} "$@"`;
  return {
    ...Object.fromEntries(["bash", "sh", "python", "pwsh"].map((name) => [at(name), script(name)])),
    [at("node")]: script(node, forAct),
  };
}

/** Lets a wrapper end if this line of act's output holds its mark. Returns the line without it, if anything is left. */
export async function withoutMark(line: string, folder: JobFolder): Promise<string | undefined> {
  const [mark, id] = (line.includes(markOf(folder)) && new RegExp(`${markOf(folder)}(\\d+)\\.`).exec(line)) || [];
  if (!mark) return line;
  await writeFile(join(wrapperFolder(folder), `seen-${id}`), "", { flag: "wx" }).catch(() => {});
  return line.includes(`"msg":"${mark}`) ? undefined : line.replaceAll(mark, "");
}
