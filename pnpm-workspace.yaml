packages: [packages/*, apps/*]
verifyDepsBeforeRun: install
strictPeerDependencies: true
# Together these refuse any dependency, however deep, that excludes the oldest Node we support.
engineStrict: true
nodeVersion: 20.19.0
allowBuilds: { better-sqlite3: true, esbuild: false, "@scarf/scarf": false }
overrides:
  # Later Prism internals ask for Node 24.
  "@stoplight/prism-core": 5.8.0
  "@stoplight/prism-http": 5.12.0
  "@stoplight/prism-http-server": 5.12.2
  # Later Octokit releases, which only the tests use, depend on a package that asks for Node 22.
  "@octokit/core": 7.0.6
  "@octokit/graphql": 9.0.3
  "@octokit/request": 10.0.12
  # The same holds for the tools of the GraphQL generator.
  "@whatwg-node/promise-helpers": 1.3.2
patchedDependencies:
  "@actions/workflow-parser@0.3.61": patches/@actions__workflow-parser@0.3.61.patch
