// @actions/artifact refuses to run, and @actions/cache speaks a retired protocol, unless the host of GITHUB_SERVER_URL
// is GitHub's or ends with ".LOCALHOST" in upper case. A false name there would end up in links and remotes. So the
// variable stays true, and an action's Node first loads a script that answers that one test with yes for this host.

function scriptFor(hostname: string): string {
  return `const { endsWith } = String.prototype;
    String.prototype.endsWith = function (...args) {
      return (args[0] === ".LOCALHOST" && this === ${JSON.stringify(hostname.toUpperCase())}) || endsWith.apply(this, args);
    };`;
}

/** For a step that uses an action. A data URL needs no file, so it works in a container too. */
export function withToolkitHost(env: Record<string, unknown>, { hostname }: URL): Record<string, unknown> {
  const script = encodeURIComponent(scriptFor(hostname).replace(/\s+/g, " "));
  // act reads `env` here from the job, and from what earlier steps wrote to GITHUB_ENV.
  const own = env.NODE_OPTIONS ?? `\${{ env.NODE_OPTIONS }}`;
  return { ...env, NODE_OPTIONS: `${own} --import=data:text/javascript,${script}` };
}
