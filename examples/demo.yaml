# What `npm start` serves. No token has a value here: the server generates each one and prints it.

users:
  - { login: ada, name: Ada Example, email: ada@example.com, site_admin: true }
  - { login: bo, name: Bo Example, email: bo@example.com }
  - { login: cy, email: cy@example.com }
  - { login: dee, email: dee@example.com }

organizations:
  - login: acme
    name: Acme
    description: Makers of widgets
    owners: [ada]
    members: [bo, dee]
    public_members: [bo]
    default_repository_permission: none
    teams:
      - name: Core
        description: Builds the widgets
        members: [bo]
        repositories: { widgets: push, vault: push }

repositories:
  - full_name: acme/widgets
    description: Widgets for everyone
    topics: [widgets, typescript]
    files:
      README.md: |
        # Widgets
      src/spin.ts: |
        export const spin = (turns: number): number => turns * 360;
      .github/workflows/ci.yml: |
        name: CI
        on: [push, workflow_dispatch]
        jobs:
          test:
            runs-on: ubuntu-latest
            steps:
              - run: npm test
    tags: { v1.0.0: main }
  - full_name: acme/vault
    description: Plans and keys
    private: true
    files:
      plans.txt: |
        Only the Core team and the owners can read this.
  - full_name: acme/gadgets
    description: Gadgets that go with the widgets
    files:
      main.go: |
        package main
