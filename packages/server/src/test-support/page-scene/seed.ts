import { widgetScripting } from "../advisories.ts";
import type { Texts } from "./texts.ts";

const spin = (comment: string, turns: string): string => `import type { Widget } from "./widget.ts";

// ${comment}
export function spin(widget: Widget, turns: number): Widget {
  const degrees = ${turns} * 360;
  return { ...widget, angle: (widget.angle + degrees) % 360 };
}
`;

const readme = `# Widgets

Small parts that spin on any axle. See [the source](src/spin.ts).

## Usage

\`\`\`ts
const turned = spin(widget, 2);
\`\`\`

| Size | Turns a second |
|---|---|
| Small | 40 |
| Large | 12 |`;

function workflow(t: Texts): string {
  const job = (name: string, rest: object = {}): object => ({
    name,
    "runs-on": "self-hosted",
    steps: [{ run: "npm ci" }, { name: t.line("Run the tests"), run: "npm test" }],
    ...rest,
  });
  const inputs = {
    reason: { description: t.line("Why this run is needed"), default: t.line("Routine") },
    size: { type: "choice", options: [t.name("small"), "large"] },
  };
  const jobs = {
    test: job(t.name("test")),
    deploy: job("deploy", { needs: "test", environment: t.name("production") }),
  };
  const title = t.line("Check and deploy the widgets");
  return JSON.stringify({ name: t.name("CI"), "run-name": title, on: { workflow_dispatch: { inputs } }, jobs });
}

/** Issues are 1 and 2. Pull request 3 is merged, 4 is under review, and 5 and 6 wait for one. */
function widgets(t: Texts): object {
  const [label, milestone, comment] = [t.name("axles"), t.line("Version 1.1"), t.line("Turns a widget on its axle.")];
  const proposal = (title: string, name: string): object => ({
    title,
    author: "bo",
    head: name,
    files: { [`src/${name}.ts`]: `export const ${name} = true;\n` },
  });
  return {
    full_name: "acme/widgets",
    description: t.line("Widgets for everyone"),
    homepage: t.anyUrl("https://widgets.example"),
    topics: ["widgets", "typescript"],
    files: {
      "README.md": t.markdown(readme),
      "src/spin.ts": spin(comment, "turns"),
      [`${t.fileName("docs")}/${t.fileName("axles.txt")}`]: `${t.line("Oil each axle once a year.")}\n`,
      "demo.html": "<script>alert()</script>",
      "logo.svg":
        '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80" onload="alert()"><circle cx="40" cy="40" r="36" fill="teal"/></svg>',
      ".github/workflows/ci.yml": workflow(t),
      ".github/pull_request_template.md": t.line("Say what changes, and why."),
    },
    branches: { [t.name("faster")]: { "src/table.ts": "export const degrees = [0, 360, 720];\n" } },
    labels: [{ name: label, color: "fbca04", description: t.name("What a widget turns on") }],
    milestones: [{ title: milestone, description: t.markdown("Widgets that spin both ways"), due_on: "2026-03-01" }],
    issues: [
      {
        title: t.line("A widget spins backwards when turns is negative"),
        author: "cy",
        body: t.markdown("My widget falls off its axle after `spin(-1)`.\n\n- [x] Reproduce it\n- [ ] Add a test"),
        labels: ["bug", label],
        type: "Bug",
        blocked_by: ["2"],
        assignees: ["bo"],
        milestone,
        comments: [{ author: "bo", body: t.markdown("That happens here too. A fix is on its way.") }],
      },
      { title: "Explain spin in the README", labels: ["documentation", "good first issue"], milestone, parent: "1" },
    ],
    pulls: [
      { ...proposal(t.line("Add a brake"), "brake"), state: "merged", merge_method: "squash" },
      {
        title: t.line("Treat negative turns as none"),
        author: "bo",
        body: t.markdown("Negative turns now leave a widget where it is. Fixes #1."),
        head: t.name("fix/negative-turns"),
        files: { "src/spin.ts": spin(comment, "Math.max(0, turns)"), [t.fileName("NEWS.txt")]: "No more falls.\n" },
        labels: ["bug", label],
        assignees: ["bo"],
        milestone,
        reviews: [
          {
            author: "dee",
            state: "approved",
            body: t.markdown("Works on my axle."),
            comments: [{ path: "src/spin.ts", line: 5, body: t.markdown("Should this warn the caller?") }],
          },
        ],
      },
      proposal("Add a bell", "bell"),
      proposal("Add a lamp", "lamp"),
    ],
    releases: [
      {
        tag_name: t.name("v1.0.0"),
        name: t.line("Widgets 1.0"),
        body: t.markdown("The first widgets that spin, with a **brake** (#3)."),
        assets: [
          { name: "demo.html", label: t.line("Demo"), content_type: "text/html", text: "<script>alert()</script>" },
        ],
      },
    ],
  };
}

const scopes = ["repo", "workflow", "user", "gist", "site_admin", "admin:org", "admin:enterprise", "admin:org_hook"];

export const seedOf = (t: Texts): object => ({
  users: [
    { login: "ada", name: "Ada Example", email: "ada@example.com", site_admin: true },
    ...["bo", "cy", "dee"].map((login) => ({ login, email: `${login}@example.com` })),
  ],
  enterprises: [
    {
      slug: "acme-corp",
      name: t.line("Acme Corporation"),
      description: t.line("Everything that turns"),
      admins: ["ada"],
      organizations: ["acme"],
      teams: [{ name: t.name("Auditors"), members: ["dee"] }],
    },
  ],
  organizations: [
    {
      login: "acme",
      name: t.line("Acme"),
      description: t.line("Makers of widgets"),
      owners: ["ada"],
      members: ["bo", "dee"],
      teams: [
        {
          name: t.name("Core"),
          description: t.line("Builds the widgets"),
          members: ["bo", "dee"],
          repositories: { widgets: "push" },
        },
      ],
    },
    { login: "globex", owners: ["ada"] },
  ],
  repositories: [
    widgets(t),
    { full_name: "acme/gadgets", private: true },
    { full_name: "acme/vault", files: { "README.md": "# Vault\n" } },
    { full_name: "bo/notes" },
  ],
  apps: [
    {
      slug: "lint-bot",
      name: t.name("Lint"),
      owner: "acme",
      permissions: { checks: "write", contents: "read", issues: "read" },
      events: ["issues"],
      webhook: { url: t.url("https://lint.example/events") },
      installations: [{ account: "acme", repositories: ["widgets"] }, { account: "ada" }],
    },
  ],
  oauth_apps: [
    {
      name: t.name("Dashboard"),
      owner: "bo",
      client_id: "dashboard",
      client_secret: "dashboard-secret",
      callback_urls: [t.url("https://dashboard.example/back")],
    },
  ],
  advisories: [
    {
      ...widgetScripting,
      summary: t.line(widgetScripting.summary),
      details: t.markdown("Labels are written to the page without escaping."),
      references: [{ type: "WEB", url: t.url("https://widgets.example/security") }],
    },
  ],
  tokens: ["ada", "bo"].map((user) => ({ token: user, user, scopes })),
});
