# What every test starts from. The contract's examples name these people, organizations and repositories.
users:
  - { login: ada, name: Ada Example, email: ada@example.com, site_admin: true }
  - { login: bo, name: Bo Example, email: bo@example.com }
  - { login: cy, email: cy@example.com }
  - { login: dee, email: dee@example.com }

enterprises:
  - slug: acme-corp
    name: Acme Corporation
    admins: [ada]
    organizations: [acme]
    teams:
      - { name: Auditors, members: [dee] }
    roles:
      - { name: Role Reader, permissions: [read_enterprise_custom_enterprise_role] }

organizations:
  - login: acme
    name: Acme
    description: Makers of widgets
    owners: [ada]
    members: [bo, dee]
    public_members: [bo]
    default_repository_permission: none
    members_can_fork_private_repositories: true
    teams:
      - { name: Core, description: Builds the widgets, members: [bo], repositories: { widgets: push, vault: push } }
      - { name: Docs, description: Writes the manuals, members: [dee], repositories: { widgets: triage } }
  - { login: globex, owners: [cy] }

repositories:
  - full_name: acme/widgets
    description: Widgets for everyone
    topics: [widgets, typescript]
    files:
      README.md: "# Widgets\n"
      LICENSE: "Permission is hereby granted, free of charge, to any person\n"
      src/spin.ts: "export const spin = (turns: number): number => turns * 360;\n"
    branches:
      feature/faster: { tools/time.sh: "time node spin.js\n" }
    tags: { v1.0.0: main }
  # "tangerine" marks private data for the leak test.
  - full_name: acme/vault
    private: true
    description: The tangerine plans
    topics: [tangerine]
    files: { plans.txt: "the launchword is tangerine\n" }
  - full_name: acme/gadgets
    description: Gadgets that go with the widgets
    files: { main.go: "package main\n" }
  - full_name: globex/lab
    private: true
    collaborators: { dee: pull }
    files: { README.md: "# Lab\n" }
  - full_name: bo/notes

apps:
  - slug: deploy-bot
    owner: acme
    permissions: { contents: write, statuses: write }
    installations:
      - { account: acme, repositories: [widgets] }

oauth_apps:
  - { name: Dashboard, owner: bo, client_id: dashboard-id, client_secret: dashboard-secret }

# Each user's login is also a classic token of theirs, with every scope.
tokens:
  - token: ada
    user: ada
    scopes:
      &all [
        repo,
        delete_repo,
        workflow,
        user,
        notifications,
        gist,
        site_admin,
        admin:org,
        admin:enterprise,
        admin:gpg_key,
        admin:public_key,
        admin:ssh_signing_key,
        admin:repo_hook,
        admin:org_hook,
      ]
  - { token: bo, user: bo, scopes: *all }
  - { token: cy, user: cy, scopes: *all }
  - { token: dee, user: dee, scopes: *all }
