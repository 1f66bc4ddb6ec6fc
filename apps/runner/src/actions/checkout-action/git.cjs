const { spawnSync } = require("node:child_process");

/** Runs git in a folder. `config` goes through the environment, as other processes can read a command line. */
function gitIn(cwd, config) {
  const parameters = config.map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", "'\\''")}'`);
  const env = {
    ...process.env,
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS, ...parameters].filter(Boolean).join(" "),
  };
  function spawn(args, input) {
    const result = spawnSync("git", args, { cwd, env, input, encoding: "utf8", maxBuffer: 2 ** 26 });
    if (result.error?.code === "ENOENT") throw new Error("Checkout needs git, which is not on the job's PATH.");
    if (result.error) throw result.error;
    return result;
  }
  return {
    run(args, input) {
      const { status, stdout, stderr } = spawn(args, input);
      if (status !== 0) throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
      return stdout.trim();
    },
    /** Undefined if git fails. */
    attempt(args) {
      const { status, stdout } = spawn(args);
      return status === 0 ? stdout.trim() : undefined;
    },
  };
}

module.exports = { gitIn };
