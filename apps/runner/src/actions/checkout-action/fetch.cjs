const allTags = "+refs/tags/*:refs/tags/*";

/** Gives a whole ref, a commit, or both. A branch wins over a tag of the same name. */
function qualify(git, { ref, commit }) {
  if (commit) return { ref: ref.startsWith("refs/") ? ref : "", commit };
  if (/^[0-9a-f]{40}$/i.test(ref)) return { ref: "", commit: ref.toLowerCase() };
  if (ref.startsWith("refs/")) return { ref };
  if (!ref) {
    const branch = /^ref: (\S+)/.exec(git.run(["ls-remote", "--symref", "origin", "HEAD"]))?.[1];
    if (!branch) throw new Error("The repository has no default branch to check out.");
    return { ref: branch };
  }
  const names = [`refs/heads/${ref}`, `refs/tags/${ref}`];
  const listed = git.run(["ls-remote", "origin", ...names]).split(/\s+/);
  const name = names.find((one) => listed.includes(one));
  if (!name) throw new Error(`No branch or tag is named '${ref}'. A commit needs its full SHA.`);
  return { ref: name };
}

const localNameOf = (ref) =>
  ref.replace(/^refs\/heads\//, "refs/remotes/origin/").replace(/^refs\/pull\//, "refs/remotes/pull/");

/** Fetches what the inputs ask for. Returns the whole name of the ref, if there is one, and the commit. */
function fetchWanted(git, { wanted, depth, fetchTags, filter, sparse }, isShallow) {
  const { ref, commit } = qualify(git, wanted);
  const local = localNameOf(ref);
  const objects = filter ?? (sparse && "blob:none");
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--refmap="];
  if (objects) fetch.push(`--filter=${objects}`);
  if (depth > 0) fetch.push(`--depth=${depth}`);
  const commitAt = (name) => git.attempt(["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);

  if (depth === 0)
    git.run([
      ...fetch,
      ...(isShallow ? ["--unshallow"] : []),
      "origin",
      "+refs/heads/*:refs/remotes/origin/*",
      allTags,
    ]);
  else if (fetchTags) git.run([...fetch, "origin", allTags]);

  if (!commit) {
    git.run([...fetch, "origin", `+${ref}:${local}`]);
    return { ref, commit: git.run(["rev-parse", "--verify", `${local}^{commit}`]) };
  }
  // Fetched by its name, a tag keeps its annotation.
  const isTagFetched =
    ref.startsWith("refs/tags/") && git.attempt([...fetch, "origin", `+${ref}:${ref}`]) !== undefined;
  if (!isTagFetched || commitAt(ref) !== commit) git.run([...fetch, "origin", ref ? `+${commit}:${local}` : commit]);
  return { ref, commit };
}

module.exports = { fetchWanted };
