const { isAbsolute, relative, resolve } = require("node:path");

/** `show-progress` changes only the log, which here has no progress. */
const known = [
  ...["repository", "ref", "token", "path", "fetch-depth", "fetch-tags", "filter", "persist-credentials", "clean"],
  ...["submodules", "sparse-checkout", "sparse-checkout-cone-mode", "set-safe-directory", "show-progress"],
];

/** @param {NodeJS.ProcessEnv} env */
function readInputs(env) {
  const given = new Map(
    Object.entries(env)
      .filter(([name, value]) => name.startsWith("INPUT_") && value.trim())
      .map(([name, value]) => [name.slice("INPUT_".length).toLowerCase(), value.trim()]),
  );
  for (const [name, value] of given) {
    if (known.includes(name) || (name === "lfs" && /^false$/i.test(value))) continue;
    throw new Error(
      `The runner's own checkout does not support the input '${name}'. Remove it, or give the runner the real ` +
        "actions/checkout with --actions-dir or --allow-github-actions.",
    );
  }
  function checked(name, fallback, pattern, expected) {
    const value = given.get(name) ?? fallback;
    if (!pattern.test(value)) throw new Error(`The input '${name}' must be ${expected}, and is '${value}'.`);
    return value;
  }
  const flag = (name, fallback) => /true/i.test(checked(name, String(fallback), /^(true|false)$/i, "true or false"));

  const folder = resolve(env.GITHUB_WORKSPACE, given.get("path") ?? ".");
  const inWorkspace = relative(env.GITHUB_WORKSPACE, folder);
  if (/^\.\.($|[/\\])/.test(inWorkspace) || isAbsolute(inWorkspace))
    throw new Error(`The input 'path' must be inside the workspace, and is '${given.get("path")}'.`);
  if (!given.has("token")) throw new Error("The input 'token' is empty. Is the secret that it names set?");
  const repository = checked("repository", env.GITHUB_REPOSITORY, /^[\w.-]+\/[\w.-]+$/, "owner/repo");
  const ref = checked("ref", "", /^(?![-+])[^\s:*?[\\^~]*$/, "a branch, a tag, a ref or a full commit SHA");
  const isOwn = repository.toLowerCase() === env.GITHUB_REPOSITORY.toLowerCase();
  return {
    repository,
    // The run's own commit, even if its ref has moved since.
    wanted: isOwn && !ref ? { ref: env.GITHUB_REF ?? "", commit: env.GITHUB_SHA } : { ref },
    token: given.get("token"),
    folder,
    depth: Number(checked("fetch-depth", "1", /^\d{1,9}$/, "a whole number")),
    fetchTags: flag("fetch-tags", false),
    filter: given.get("filter"),
    persistCredentials: flag("persist-credentials", true),
    clean: flag("clean", true),
    submodules: checked("submodules", "false", /^(true|false|recursive)$/i, "true, false or recursive").toLowerCase(),
    sparse: given.get("sparse-checkout")?.replace(/\s*\n\s*/g, "\n"),
    cone: flag("sparse-checkout-cone-mode", true),
    safeDirectory: flag("set-safe-directory", true),
  };
}

module.exports = { readInputs };
