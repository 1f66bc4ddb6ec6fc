import type { Job } from "./options.ts";

const server = "http://127.0.0.1:4000";

export const sampleJob = (changes: Partial<Job> = {}): Job => ({
  id: 1,
  name: "build",
  run_id: 1,
  run_attempt: 1,
  repository: "acme/widgets",
  environment: null,
  environment_url: null,
  timeout_minutes: 360,
  silence_seconds: 600,
  labels: ["ubuntu-22.04"],
  from_fork: false,
  steps: [{ number: 1, name: "Run make", definition: { run: "make" } }],
  env: {},
  service_env: { ACTIONS_RESULTS_URL: `${server}/`, ACTIONS_RUNTIME_TOKEN: "runtime-token" },
  defaults: {},
  container: null,
  services: null,
  outputs: {},
  contexts: {
    github: { event_name: "push", job: "build", server_url: server, api_url: `${server}/api/v3` },
    matrix: { node: 22 },
  },
  token: "ghs_job",
  permissions: {},
  variables: {},
  secrets: { KEY: "hunter2\n\u0085'\"$HOME" },
  ...changes,
});
