// Without a container, act stops reading a step's output the moment that the step fails, and so loses its last lines:
// those that say why. So act finds a wrapper in place of each shell and of Node. After a failure the wrapper prints a
// mark, and ends only once the runner has seen it.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { JobFolder } from "../work-folder.ts";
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
${quoted(program)} "$@" && exit
status=$?
echo "${markOf(folder)}$$."
for ((tries = 0; tries < 3000; tries++)); do
  [[ -e \${forgeline_bin%:}/seen-$$ ]] && break
  command -p sleep 0.01
done
exit $status
`;
  const at = (name: string): string => join(wrapperFolder(folder), name);
  // act asks Node where it is, and calls it there from then on.
  const whereIsNode = '[[ $* == *"-e console.log(process.execPath)" ]] && echo "$0" && exit';
  return {
    ...Object.fromEntries(["bash", "sh", "python", "pwsh"].map((name) => [at(name), script(name)])),
    [at("node")]: script(findProgram("node", searchPath) ?? process.execPath, whereIsNode),
  };
}

/** Lets a wrapper end if this line of act's output holds its mark. Returns the line without it, if anything is left. */
export async function withoutMark(line: string, folder: JobFolder): Promise<string | undefined> {
  const [mark, pid] = (line.includes(markOf(folder)) && new RegExp(`${markOf(folder)}(\\d+)\\.`).exec(line)) || [];
  if (!mark) return line;
  await writeFile(join(wrapperFolder(folder), `seen-${pid}`), "", { flag: "wx" }).catch(() => {});
  return line.includes(`"msg":"${mark}`) ? undefined : line.replaceAll(mark, "");
}
