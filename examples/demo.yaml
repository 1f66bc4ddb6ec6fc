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
    labels:
      - { name: performance, color: fbca04, description: Makes the widgets faster }
    milestones:
      - { title: Version 1.0, state: closed }
      - { title: Version 1.1, description: Widgets that spin both ways }
    issues: # 1 to 3
      - title: A widget spins backwards when turns is negative
        author: cy
        body: "`spin(-1)` gives -360, and my widget falls off its axle."
        labels: [bug]
        assignees: [bo]
        milestone: Version 1.0
        comments:
          - { author: bo, body: I can reproduce it. A fix is on its way. }
      - title: Let a widget spin backwards on purpose
        author: dee
        body: Some of our axles can take it.
        labels: [enhancement]
        milestone: Version 1.1
      - title: Explain spin in the README
        labels: [documentation, good first issue]
    pulls: # 4 to 6
      - title: Treat negative turns as none
        author: bo
        body: "Fixes #1."
        head: fix/negative-turns
        files:
          src/spin.ts: |
            export const spin = (turns: number): number => Math.max(0, turns) * 360;
        labels: [bug]
        milestone: Version 1.0
        reviews:
          - { author: ada, state: approved, body: Thank you! }
        state: merged
        merge_method: squash
      - title: Add spinBack
        author: bo
        body: "Closes #2."
        head: feature/spin-back
        files:
          src/spin-back.ts: |
            import { spin } from "./spin.ts";

            export const spinBack = (turns: number): number => -spin(turns);
        labels: [enhancement]
        milestone: Version 1.1
        reviewers: [ada]
        reviews:
          - author: dee
            comments:
              - { path: src/spin-back.ts, line: 3, body: This gives -0 for no turns. Is that on purpose? }
      - title: Look up whole turns in a table
        author: ada
        head: feature/faster
        draft: true
        files:
          src/table.ts: |
            export const degrees = [0, 360, 720, 1080];
        labels: [performance]
    releases:
      - { tag_name: v1.0.0, name: Widgets 1.0.0, body: The first widgets that spin. }
      - tag_name: v1.0.1
        name: Widgets 1.0.1
        body: "Negative turns no longer spin a widget backwards (#4)."
        assets:
          - name: spin.js
            content_type: text/javascript
            text: |
              export const spin = (turns) => Math.max(0, turns) * 360;
      - { tag_name: v1.1.0, name: Widgets 1.1.0, draft: true }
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
