// Runs as a step, perhaps in a container, so it needs nothing but Node and git.

const { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } = require("node:fs");
const { join } = require("node:path");
const { fetchWanted } = require("./fetch.cjs");
const { gitIn } = require("./git.cjs");
const { readInputs } = require("./inputs.cjs");

/** The server's addresses, first the one to clone from. Not every git can resolve a name under `.localhost`. */
function serverUrls({ GITHUB_SERVER_URL, GITHUB_API_URL }) {
  const web = GITHUB_SERVER_URL.replace(/\/+$/, "");
  return new URL(web).hostname.endsWith(".localhost") ? [...new Set([new URL(GITHUB_API_URL).origin, web])] : [web];
}

/** Keeps an earlier clone of the same repository, and replaces anything else. */
function prepareFolder(git, url, { folder, clean }) {
  if (existsSync(join(folder, ".git")) && git.attempt(["config", "--local", "remote.origin.url"]) === url) {
    // The checkout that follows resets the tracked files.
    if (clean) git.run(["clean", "-ffdxq"]);
    return;
  }
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true, force: true });
  git.run(["init", "--quiet"]);
  git.run(["remote", "add", "origin", url]);
}

function gitFolders(git, folder) {
  const own = join(folder, ".git");
  if (!existsSync(join(own, "modules"))) return [own];
  const listed = git.run(["submodule", "--quiet", "foreach", "--recursive", "git rev-parse --absolute-git-dir"]);
  return [own, ...listed.split("\n").filter(Boolean)];
}

function checkOut(env) {
  const inputs = readInputs(env);
  const { folder, repository, sparse, submodules, depth } = inputs;
  const servers = serverUrls(env);
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString("base64");
  console.log(`::add-mask::${credentials}`);
  const header = `Authorization: Basic ${credentials}`;
  const headerKeys = servers.map((server) => `http.${server}/.extraheader`);
  const git = gitIn(folder, [
    // An empty value drops the header that an earlier checkout left.
    ...headerKeys.flatMap((key) => [
      [key, ""],
      [key, header],
    ]),
    ...servers.map((server) => [`url.${servers[0]}/.insteadOf`, `git@${new URL(server).hostname}:`]),
  ]);

  mkdirSync(folder, { recursive: true });
  if (inputs.safeDirectory && process.getuid && statSync(folder).uid !== process.getuid())
    git.run(["config", "--global", "--add", "safe.directory", folder]);
  prepareFolder(git, `${servers[0]}/${repository}`, inputs);
  const { ref, commit } = fetchWanted(git, inputs, existsSync(join(folder, ".git", "shallow")));

  if (sparse) git.run(["sparse-checkout", "set", inputs.cone ? "--cone" : "--no-cone", "--stdin"], `${sparse}\n`);
  else if (existsSync(join(folder, ".git", "info", "sparse-checkout"))) git.run(["sparse-checkout", "disable"]);
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const target = branch ? ["--track", "-B", branch, `refs/remotes/origin/${branch}`] : ["--detach", commit];
  git.run(["checkout", "--quiet", "--force", ...target]);
  if (submodules !== "false") {
    const recursive = submodules === "recursive" ? ["--recursive"] : [];
    git.run(["submodule", "sync", ...recursive]);
    git.run(["submodule", "update", "--init", "--force", ...recursive, ...(depth > 0 ? [`--depth=${depth}`] : [])]);
  }

  for (const file of gitFolders(git, folder).map((one) => join(one, "config"))) {
    for (const key of headerKeys) git.attempt(["config", "--file", file, "--unset-all", key]);
    if (inputs.persistCredentials)
      appendFileSync(file, servers.map((server) => `[http "${server}/"]\n\textraheader = ${header}\n`).join(""));
  }
  appendFileSync(env.GITHUB_OUTPUT, `ref=${ref && (inputs.wanted.ref || ref)}\ncommit=${commit}\n`);
  console.log(`Checked out ${repository} at ${commit}${ref && ` (${ref})`}`);
}

try {
  checkOut(process.env);
} catch (error) {
  console.log(`::error::${error.message.replace(/[%\r\n]/g, encodeURIComponent)}`);
  process.exitCode = 1;
}
