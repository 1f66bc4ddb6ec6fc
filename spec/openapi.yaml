openapi: 3.1.0
info:
  title: forgeline
  version: "2022-11-28"
  description: The REST API of a source-hosting platform, with its accounts, repositories, settings and secrets.
  license: { name: MIT, identifier: MIT }
servers:
  - url: http://127.0.0.1:4000
    description: A local server. The same API answers under `/api/v3`.
security:
  - token: []
  - basic: []
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A token of any kind. The scheme `token` works as well as `Bearer`.
    basic:
      type: http
      scheme: basic
      description: A token as the password or the user name, or the client id and secret of an OAuth app or an app.
  # The pipeline's own answers; see shared/pipeline.yaml.
  responses:
    Moved: { $ref: "./shared/responses.yaml#/Moved" }
    NotModified: { $ref: "./shared/responses.yaml#/NotModified" }
    BadRequest: { $ref: "./shared/responses.yaml#/BadRequest" }
    Unauthorized: { $ref: "./shared/responses.yaml#/Unauthorized" }
    Forbidden: { $ref: "./shared/responses.yaml#/Forbidden" }
    NotFound: { $ref: "./shared/responses.yaml#/NotFound" }
    TooLarge: { $ref: "./shared/responses.yaml#/TooLarge" }
    ValidationFailed: { $ref: "./shared/responses.yaml#/ValidationFailed" }
    Unavailable: { $ref: "./shared/responses.yaml#/Unavailable" }
    TooManyRequests: { $ref: "./shared/responses.yaml#/TooManyRequests" }
x-scopes: { $ref: "./shared/scopes.yaml" }
x-permissions: { $ref: "./shared/permissions.yaml" }
x-pipeline: { $ref: "./shared/pipeline.yaml" }

# `x-resource` is the `resource` that a family's validation errors name.
tags:
  - name: Meta
    x-resource: Meta
    description: What the server says about itself.
  - name: Markdown
    x-resource: Markdown
    description: |
      GitHub's flavour of Markdown, as the pages show it. HTML in a text loses its scripts, styles, classes and forms.
      A comment keeps its line breaks, and links `@login`, `#12`, `owner/repo#12` and commit ids, whether or not they exist.
      A text that takes several seconds comes back as it was written, in a `pre` element. So does the rest of a list once its
      texts have taken 10 seconds or 16 MiB.

      Issues, pull requests, comments, reviews and releases are rendered in any operation that answers with them:

      | `Accept` | Adds beside `body` |
      |---|---|
      | `application/vnd.service.html+json` | `body_html` |
      | `application/vnd.service.text+json` | `body_text` |
      | `application/vnd.service.full+json` | Both |
  - name: Users
    x-resource: User
    description: |
      Accounts and their profiles.

      The server has no second factors, so `two_factor_authentication` is false.
  - name: Followers
    x-resource: User
    description: |
      Users follow other users and organizations, and then receive their public events. Who follows whom is public.

      While either side is suspended, a follow is in no list, count or feed. It ends when either side is deleted.
  - name: Social accounts
    x-resource: SocialAccount
    description: Links on a user's profile to their pages on other sites. They are apart from `twitter_username`.
  - name: Organizations
    x-resource: Organization
    description: Shared accounts that own repositories.
  - name: Repositories
    x-resource: Repository
    description: |
      Repositories with their forks, topics and languages.

      | `visibility` | Who can read the repository | Its forks |
      |---|---|---|
      | `public` | Anyone. | Are public. |
      | `internal` | Those with a role on it, and everyone in the enterprise. | Are private, and cannot be forked again. |
      | `private` | Those with a role on it. | Are private. |

      Only an organization in an enterprise has internal repositories, and they become private if it leaves. In every
      other respect they count as private: they need the `repo` scope, and get the secrets, variables and runner groups
      whose visibility is `private`.

      The `has_*` switches other than `has_issues` are validated and stored, but have no effect.
      `web_commit_signoff_required` signs off every commit that the pages can make, also when the API makes it: the merge,
      squash, update or revert of a pull request. A rebase keeps its commits' messages. With `allow_update_branch`, a pull
      request's page offers to update a head that is behind even if no rule asks for that. `size`, `language` and
      `license` come from the default branch's files.

      **When a fork's parent changes.**

      | The parent | Its forks |
      |---|---|
      | Is public, and is deleted or goes private or internal | Stay public. They pass to its own parent, or else to the oldest of them. |
      | Is private or internal, and is deleted, alone or with its owner | Are suspended, until a site administrator hands them back. |
      | Goes public | Become private repositories without a parent. One that is suspended stays so. |
      | Goes from internal to private | Are suspended if their owners have no role on it. |
  - name: Statistics
    x-resource: Repository
    description: |
      Counts from the history of the default branch. The first request after that branch has moved answers 202, and queues a
      job that reads the history for all five operations.

      - Merge commits are left out, and only the newest 200,000 commits are read.
      - A commit counts for its author's date. Days and weeks are in UTC, a week starts on Sunday, and the last week is that
        of the server's clock. A commit that is dated later counts for today.
      - Lines are counted as by `git log --numstat`, which finds renames. A binary file, or one over 8 MiB, has none.
      - An account's verified and no-reply addresses count together. Only the 10,000 most recent addresses are matched.
        `.mailmap` and co-authors are not read.
  - name: Community
    x-resource: Repository
    description: |
      Licences, ignore templates, and the files that tell people how to take part in a project.

      The licences and their descriptions come from [choosealicense.com](https://choosealicense.com), and the templates
      from GitHub's collection. Both are copies that ship with the server, so they may be older than GitHub's.
  - name: Collaborators
    x-resource: Collaborator
    description: Who has which role on a repository.
  - name: Custom properties
    x-resource: CustomProperty
    description: |
      An organization's own fields for its repositories, by which rulesets and searches choose them.

      An organization defines up to 100 properties. A repository without a value of its own has the property's
      `default_value`, so setting null returns to that. Whoever can see a repository can see its values.

      | `value_type` | A value is |
      |---|---|
      | `string` | At most 75 printable ASCII characters, without a double quote. |
      | `single_select` | One of up to 200 `allowed_values`, which are such texts. It may be sent in any case. |
      | `multi_select` | A list of them. |
      | `true_false` | The text `true` or `false`. |
      | `url` | An http or https URL of at most 2,048 characters. |

      `custom_properties` sets values when a repository is created, with the same rules for who may set which. A fork
      or a copy of a template starts with the defaults, and a transfer drops the values.
  - name: Autolinks
    x-resource: KeyLink
    description: |
      Prefixes, such as `TICKET-`, that stand for links to another site.

      They are only stored: neither the pages nor rendered Markdown show these links.
  - name: Statuses
    x-resource: Status
    description: |
      What outside services report about a commit.

      Contexts are compared without regard to case. A context has at most 255 characters and a description 140, and
      `target_url` is http or https. Reading the statuses of an unknown ref answers 404.
  - name: Checks
    x-resource: CheckRun
    description: |
      What apps report about a commit. Only an installation token or a workflow token can write, and only its own app's
      runs and suites. Workflows act as one built-in app, `workflows`, with the id 15368.

      An app has one suite for a commit. It is `queued` while all its latest runs are, and `completed` once all are.
      Its conclusion is the first of these that any of them has: `action_required`, `cancelled`, `timed_out`, `failure`,
      `success`, `neutral`, `skipped`.

      A workflow run is also a suite, and each of its jobs a check run, with the same id, status and conclusion.
  - name: Stars
    x-resource: Star
    description: Bookmarks on repositories.
  - name: Watching
    x-resource: Subscription
    description: |
      Subscriptions to a repository's activity.

      Nobody is subscribed automatically.
  - name: Environments
    x-resource: Environment
    description: |
      Deployment targets and their protection rules.

      A job gets an environment's secrets only once it has passed the environment's rules. The rules are checked again
      when a runner claims the job.

      | Rule | Effect |
      |---|---|
      | `custom_branch_policies` | A job fails unless its branch or tag matches a policy of that type. Without a policy, nothing deploys. |
      | `protected_branches` | A job fails unless its branch has protection or an active ruleset. In a repository with neither, every branch deploys. A tag never does. |
      | `reviewers` | One of at most 6 reviewers approves or rejects the waiting jobs through `…/pending_deployments`. A later job needs its own approval. A rejection fails the attempt's jobs for that environment. |
      | `prevent_self_review` | Whoever started the run or the attempt cannot review it. |
      | `wait_timer` | The timer starts when the attempt's first job arrives, and runs at the same time as the review. |
      | Custom rules | Each rule's app gets `deployment_protection_rule` for each job, which waits until all have approved. A rejection acts like a reviewer's. A rule still holds once its app is suspended, uninstalled or deleted. |
      | `can_admins_bypass` | A repository's administrator can decide too. If they approve without being a reviewer, that also ends the timer and answers for the apps. The branch rules still apply. |

      Deleting the last reviewer's account or team does not lift the review: name new reviewers, or send `reviewers:
      []`. If a job names an environment that does not exist, it is created without rules.
  - name: Deployments
    x-resource: Deployment
    description: |
      Requests to deploy a commit to an environment, and the statuses that report on them.

      A job with an `environment` makes a deployment once it has passed the environment's branch rules, unless it says
      `deployment: false` or is a fork's that is not trusted. Its creator is whoever started the attempt, and it starts
      no workflow.

      | The job | The status |
      |---|---|
      | is `waiting`, `pending`, `queued` or `in_progress` | The same. |
      | succeeds | `success`, as with `auto_inactive`. |
      | fails, times out or is rejected | `failure` |
      | is cancelled | `error` |

      The last status has the job's `environment.url`, unless that holds a secret or is no http or https URL.
  - name: Secrets
    x-resource: Secret
    description: |
      Sealed values for workflows and the dependency bot.

      Each organization, repository and environment has its own key pair for workflow secrets, and another for the
      dependency bot's where it has those. A pair is made on first use and never rotated. A wrong `key_id`, or a value
      that the key does not open, is 422.

      A job gets the organization's secrets that reach its repository, the repository's own, and those of its
      environment. Where names clash, the environment wins over the repository, and the repository over the
      organization.

      Changing the selected repositories of an organization's secret is 409 unless its visibility is `selected`.
  - name: Emails
    x-resource: Email
    description: |
      The caller's email addresses.

      The server sends no mail, so a new address is unverified until a site administrator calls `PUT
      /ext/users/{username}/emails/{email}/verified`. Several users may add the same address until one of them has it
      verified.
  - name: SSH keys
    x-resource: PublicKey
    description: |
      The keys of users and of repositories.

      The server has no SSH transport, so a key grants no access. Only `POST /ext/keys/{key_id}/uses` and a seed set
      `last_used`.

      A key's comment is its default title. A private or damaged key, a DSA key and a certificate are 422.
  - name: GPG keys
    x-resource: GpgKey
    description: The keys that users sign with.
  - name: Apps
    x-resource: Integration
    description: Apps, their installations and their tokens.
  - name: Tokens
    x-resource: Token
    description: Issuing, checking and revoking tokens.
  - name: Token requests
    x-resource: TokenRequest
    description: |
      Fine-grained tokens that await an organization's approval, and those that have it.

      A fine-grained token with `approval: pending` is a request to the organization that is its resource owner, and the
      request has the token's id. Only an app can review requests. If the app acts for a user, that user must own the
      organization.

      A review or a revocation holds at once. When a member leaves the organization, their tokens for it are denied, whether they were
      pending or approved.

      `token_last_used_at` changes at most once a minute. A token that was never used passes neither `last_used_before`
      nor `last_used_after`.
  - name: Enterprises
    x-resource: Enterprise
    description: |
      Enterprises and their teams.

      An enterprise groups organizations, and puts them on the enterprise plan. Its people are its administrators and
      the members of its organizations and teams. They can all read its internal repositories.

      A team's slug is returned as `ent:auditors`, and is accepted without the prefix.
  - name: Enterprise roles
    x-resource: EnterpriseRole
    description: |
      Custom roles and who holds them.

      A role can be assigned to one of the enterprise's teams or people. A change holds from the next request, and
      whoever leaves the enterprise loses their roles.

      | Permission | Lets its holder |
      |---|---|
      | `read_enterprise_custom_enterprise_role` | Read the roles and who has them. |
      | `write_enterprise_custom_enterprise_role` | Also assign and remove any role, their own included. |
      | `read_enterprise_audit_logs`, `read_enterprise_security_configuration`, `write_enterprise_security_configuration` | Do nothing more, as the server has no such operations. |

      A fine-grained token must belong to the user or to one of the enterprise's organizations, and an app must be
      installed on one of those organizations.

      The enterprise's `roles_enabled: false` turns all roles off, and `team_roles_enabled: false` turns off those of
      teams. Such roles grant nothing, but their assignments are kept, and administrators can still list them.

      In a role, the enterprise's `id` is a string. In the github dialect it is an integer.
  - name: Enterprise actions
    x-resource: ActionsPolicy
    description: |
      Where workflows may run in an enterprise.

      This is the top level of the workflow policies: no organization or repository can allow more.
      `enabled_organizations` and `allowed_actions` start as `all`, and `sha_pinning_required` starts as false.
  - name: Site administration
    x-resource: User
    description: |
      Users, keys and tokens across the server.

      These operations need a site administrator's classic token with the scope `site_admin`, and any other token gets
      403. Where a path names a user, an organization or a bot is 404. Nobody can delete, suspend or demote themselves,
      so the server always keeps an administrator. Access that is taken away ends with the next request.
  - name: Rate limit
    x-resource: RateLimit
    description: What is left of the caller's budgets.
  - name: Git data
    x-resource: GitObject
    description: |
      Blobs, trees, commits and refs, with git's own ids.

      An empty repository answers 409 under `/git/` and `/commits`, so write a file to its default branch first. Text in
      a request cannot hold a NUL, so send binary files as Base64 blobs.

      **Naming a commit.** Use its SHA or at least four digits of it, `HEAD`, a tag, a branch, `heads/x`, `tags/x` or
      `refs/…`. Git's `~2` or `^2` may follow. A tag wins over a branch of the same name. The ref of an annotated tag shows
      the tag object, and naming it as a commit gives the commit that it leads to.

      **Authors.** The default identity has the caller's public address, or else `<id>+<login>@users.noreply.invalid`. A
      commit's `author` and `committer` accounts are found by that form, which for a bot may end in any host, or by a
      verified address. The login in that form must be the account's, unless that has been renamed. Its names and message are read in the encoding that its `encoding` header gives, or else as UTF-8.

      **Unsafe objects.** Names, modes and identities that `git fsck --strict` rejects are 422. So is a `.gitmodules` or
      `.gitattributes` file that could harm someone who clones.

      | What | Limit | Beyond it |
      |---|---|---|
      | A path | 4,096 characters and 100 levels | 422 |
      | A new tree | 10,000 folders touched, which hold 250,000 entries or 16 million characters of names in all | 422 |
      | The `.gitmodules` and `.gitattributes` files of one request | 512 KiB | 422 |
      | A commit's parents | 100 | 422 |
      | Any walk of a tree | 100 levels, or 16 million characters of paths | The walk stops. |

      **Signatures.** `verification` is computed on each read, so deleting a key changes it. Its `reason` is the first
      of these that applies.

      | Reason | Cause |
      |---|---|
      | `unsigned` | The commit has no signature. |
      | `unknown_signature_type` | The signature is neither PGP nor SSH. S/MIME signatures get this too. |
      | `malformed_signature` | The armor has no end, or does not hold exactly one signature. |
      | `gpgverify_unavailable` | The verifier, openpgp.js, could not be loaded. |
      | `gpgverify_error` | The verifier failed on what is inside the armor. |
      | `no_user` | No user has the committer's address. |
      | `unverified_email` | The user has not verified that address. |
      | `unknown_key` | The user has not added the key that signed. |
      | `bad_email` | The key does not name that address. |
      | `not_signing_key` | The key is not for signing. |
      | `expired_key` | The key, or its primary key, has expired by now. |
      | `invalid` | The signature does not match the commit. A revoked key also gets this, ahead of the two reasons above. |
      | `valid` | None of these applies. |

      An SSH signature needs one of the user's SSH signing keys, or the server's own key, which `getSigningKey` gives.
      Such a key names no address and does not expire.
  - name: Contents
    x-resource: Content
    description: |
      Files, history and tags.

      For the bytes of a file, a readme or a blob, send `Accept: application/vnd.service.raw` or
      `application/vnd.github.raw`. The `html` media type renders a file or a readme of up to 1 MiB.
  - name: Search
    x-resource: Search
    description: |
      Code, issues and pull requests, repositories, users, commits, labels and topics.

      The rest of this section is about code, which is searched on the default branches. The guide Search syntax covers
      the others.

      | Query | Finds the files with |
      |---|---|
      | `red green`, `red AND green` | Both words. |
      | `"red green"`, `red.green()` | The words in a row. Case and punctuation are ignored, so there are no wildcards or brackets. Accents count. |
      | `red OR green blue` | `red`, or both of the others. |
      | `red NOT green` | The first word and not the second. Each side of an `OR` needs a term without `NOT`. |
      | `widget` | `widget`, `spinWidget` or `spin_widget`, but not `widgets`. |
      | `spinWidget` | `spinwidget` in any case, `spin_widget` or `spin widget`. |
      | `京都` | These characters in a row. Chinese, Japanese, Korean, Thai, Lao, Khmer and Burmese need no spaces. |

      A qualifier applies to the whole query, and `-` or `NOT` before it negates it. If a qualifier is given several
      times, a file needs only one of its values, and only one of all the `repo:`, `org:` and `user:` values. It must
      meet every `size:`.

      | Qualifier | Keeps the files |
      |---|---|
      | `repo:acme/widgets` | In this repository, by its present name. |
      | `org:acme`, `user:bo` | In this account's repositories. Either takes both kinds of account. |
      | `path:src/parts` | Under this folder, counted from the root, or this file. `path:/` means directly in the root. |
      | `filename:spin` | With this name, with or without its extensions. |
      | `extension:ts` | With this extension. |
      | `language:typescript`, `language:ts` | In this language, judged by the file's name. An unknown language is 422. |
      | `in:file`, `in:path`, `in:file,path` | That have the terms there. The default is `file`. |
      | `size:100`, `size:>=100`, `size:100..200`, `size:*..200` | Of so many bytes. |
      | `fork:true`, `fork:only`, `fork:false` | In forks too, only in forks, or not in forks. By default a fork is searched only if `repo:` names it. |

      The best match has a term in its path, then has a term three times or more, and then is the shortest. A file's
      rank depends on no other file, so it tells nothing about private code.

      | Limit | Beyond it |
      |---|---|
      | 256 characters of terms, and 4,096 in the whole query | 422 |
      | 4,000 repositories with a match | The oldest 4,000 are kept, and `incomplete_results` is true. |
      | The setting `search_time_budget_ms` | What was found is returned with `incomplete_results` true, and is not cached. |
      | Files under 384 KB with no NUL byte, at paths of up to 1,700 bytes | Other files, symbolic links and submodules are not found. |
      | 16 MB of identical copies in a repository, each counting as at least 1 KB | The first path of every file is found, but not its further copies. |

      The time is checked after each 1,000 matching files, so a search with fewer is always complete. Ranking and
      fragments come after the last check.

      **The index.** Both databases index the same words, so they find the same files. Repositories that have the same
      blob at the same path share one entry, which is deleted with the last of them. Moving to the other database
      rebuilds the index.

      - SQLite uses FTS5, and keeps no copy of the text. A deleted file stops matching at once, but its words stay in the
        database file until FTS5 next merges that segment.
      - PostgreSQL uses a GIN index over each file's distinct words, and keeps the words in order to check phrases. A `tsvector`
        would lose long words, and phrases late in a long file.
  - name: Issues
    x-resource: Issue
    description: |
      Issues, with their assignees and locks.

      Anyone who can read a repository may open an issue and comment. While the repository has `has_issues: false`,
      which is how a fork starts, an operation on one of its issues answers 410.

      A pull request is an issue too. The two share their numbers, and these operations work on both, whatever
      `has_issues` says. Where an operation takes Issues or Pull requests, a token needs the one that fits the subject.
  - name: Issue types
    x-resource: IssueType
    description: |
      The kinds of issue in an organization's repositories. An organization starts with Task, Bug and Feature. When a
      repository is transferred, each issue takes the new owner's type of the same name, or none.
  - name: Sub-issues and dependencies
    x-resource: Issue
    description: |
      An issue can have one parent, and can be blocked by other issues. Neither relation may form a cycle, and a pull
      request takes no part in them.

      An issue that the caller may not read is left out of every list, summary, timeline and search, and counts only
      toward a second limit, which is ten times as high. A cycle is refused even if it leads through such an issue.

      A transferred issue keeps its relations, and a deleted one loses them. A repository that moves to another owner keeps
      its dependencies, but its issues leave their parents and sub-issues in other repositories. None of this sends an event,
      and no change of a relation moves `updated_at`.
  - name: Labels
    x-resource: Label
    description: |
      Labels of issues and pull requests. A repository starts with GitHub's nine, even if it is a fork or comes from a
      template. Names are unique without regard to case.
  - name: Milestones
    x-resource: Milestone
    description: |
      Groups of issues and pull requests, with a date by which they are due.
  - name: Comments
    x-resource: Issue
    description: |
      Comments on issues and pull requests.

      Anyone who can read a repository may comment, unless the conversation is locked, the repository is archived or
      an interaction limit is in force. A fine-grained token or an app needs the Issues permission for an issue's
      comments, and the Pull requests permission for a pull request's.
  - name: Commit comments
    x-resource: CommitComment
    description: |
      Comments on a commit, or on one of its files or lines. A fork does not share its parent's.

      Anyone who can read a repository may comment, unless it is archived or an interaction limit is in force.
  - name: Gists
    x-resource: Gist
    description: |
      A user's files with their history. A gist clones with git, and takes its owner's pushes.

      A secret gist is listed only to its owner and to those who have starred it, but whoever has its id can read it,
      comment on it and fork it.
  - name: Reactions
    x-resource: Reaction
    description: |
      Emoji on issues, pull requests, comments and releases. A user can react to each once in each of eight ways.
  - name: Timeline
    x-resource: IssueEvent
    description: |
      What has happened to an issue or a pull request, and who did it.
  - name: Pull requests
    x-resource: PullRequest
    description: |
      Proposals to merge one branch into another, within a repository or from a fork.

      A pull request is also an issue with the same number. Its comments, labels, assignees, milestone and lock are
      the issue's. Git can fetch its head as `refs/pull/N/head`, and its test merge as `refs/pull/N/merge`.
  - name: Reviews
    x-resource: PullRequestReview
    description: |
      Approvals, requests for changes, and comments on the lines and files of a pull request's diff.

      Anyone who can read a repository may review, unless it is archived, the conversation is locked or an interaction
      limit is in force. A user can have one pending review on a pull request. Until it is submitted, nobody else sees
      it or its comments, and it sends no webhook.
  - name: Releases
    x-resource: Release
    description: |
      Tags with notes and files.

      Only those who may push see a draft: the role must allow it, and the token too. Deleting a release's tag turns the
      release into a draft.

      A release becomes immutable if it is published while the repository or its organization asks for that. Its assets
      then cannot change, and its tag cannot be moved or deleted, by anyone. If the release is deleted, its tag can be
      deleted too, but the name can never be used again.
  - name: Release assets
    x-resource: ReleaseAsset
    description: |
      The files of releases.

      A file is also served at `/{owner}/{repo}/releases/download/{tag}/{name}`, and one of the latest release at
      `/{owner}/{repo}/releases/latest/download/{name}`. It always arrives as an attachment of the type
      `application/octet-stream`.
  - name: Events
    x-resource: Event
    description: |
      Feeds of what has happened.

      | Event | Cause |
      |---|---|
      | `WatchEvent` | A new star. |
      | `PushEvent` | A branch moved. It lists the newest 20 commits, with the first 1000 characters of each message. |
      | `CreateEvent`, `DeleteEvent` | A branch or a tag was created or deleted, or a repository was created. A new branch makes no `PushEvent`. |
      | `ForkEvent` | A new fork. It is shown only to those who can see the fork. |
      | `MemberEvent` | A new collaborator. |
      | `ReleaseEvent` | A release was published. It is deleted with the release, or when that becomes a draft again. |
      | `PublicEvent` | A private repository became public. |
      | `CommitCommentEvent` | A commit got a comment. An event shows any comment as it is now, and is deleted with it. |
      | `IssuesEvent`, `IssueCommentEvent` | An issue was opened, closed or reopened, or got a comment. These are hidden while the repository has issues switched off. |
      | `PullRequestEvent` | A pull request was opened, closed, merged or reopened. A comment on it is an `IssueCommentEvent`. |
      | `PullRequestReviewEvent`, `PullRequestReviewCommentEvent` | A review was submitted. Each of its comments has an event too. |

      An event is stored in the same transaction as its cause. Seeds and imports make none. An event is deleted with its
      actor, repository, fork or member.

      An event is public if it happened in public and its repository is public now. Any other event needs access to the
      repository, and appears only in the repository's feed, the caller's own feed and
      `/users/{username}/events/orgs/{org}`. A token with permissions also needs Issues (read) for private events about
      issues, Pull requests (read) for those about pull requests, and Contents (read) for those about releases.

      A feed holds the newest 300 events of the last 90 days, and a page beyond those is empty. Older events are deleted
      as new ones arrive. A page of `GET /events` has 30 events by default, or 15 in the github dialect.
  - name: Notifications
    x-resource: Thread
    description: |
      Threads about what concerns the caller.

      These operations need a classic or OAuth token with the scope `notifications` or `repo`. Either covers private
      repositories.

      Opening, commenting on, closing and reopening an issue notify the repository's watchers and the issue's
      subscribers. An edit notifies only those whom it newly mentions or assigns. Nobody is notified of their own
      action, or about a repository that they cannot see, and a thread is hidden for as long as its repository is.
      Ignoring a repository or a thread blocks mentions too.

      A pull request notifies as an issue does, and also when it is merged or marked as ready, or a review is submitted
      or dismissed. A push to it notifies only its subscribers. A pending review notifies nobody. Publishing a release
      notifies the watchers. A comment on a commit notifies as one on an issue does, and the commit's author too.

      | Reason | The user |
      |---|---|
      | `subscribed` | Watches the repository, and has no other reason. `participating=true` leaves these out. |
      | `author`, `comment`, `state_change` | Opened it, commented or reviewed, or closed, merged or reopened it. |
      | `assign`, `mention`, `team_mention` | Was assigned, or was mentioned as `@login` or `@org/team`. |
      | `review_requested` | Was asked for a review, in person or with a team whose notifications are on. |
      | `manual` | Subscribed to the thread. |
      | `invitation` | Became a collaborator, or was invited to a repository that they can see. |
      | `security_alert` | Administers a repository that got a private report of a vulnerability. Alerts notify nobody. |
      | `ci_activity` | Started a workflow run, or an attempt of one, that has completed. |
      | `ci_activity`, `review_requested` | Was named in `POST /ext/repos/{owner}/{repo}/notifications` by a repository's administrator. |

      A thread keeps its latest reason for later notifications, except that `comment` replaces only `subscribed`. The
      first 50 names that a text mentions count, outside code spans, fenced code, email addresses and URLs. A mentioned
      team must belong to the repository's owner, and be visible to the writer.

      A page has 30 threads by default, or 50 in the github dialect. An `If-Modified-Since` that is not a time is 422.
  - name: Migrations
    x-resource: Migration
    description: |
      Archives of repositories with their metadata.

      The state of an export goes from `pending` through `exporting` to `exported` or `failed`. It fails if one of its
      repositories is deleted, and the server's log gives the reason. After a crash or a shutdown it starts over. An
      export waits only for the same owner's other exports, or while eight are running, and no other work waits for it.

      The archive's route redirects to a signed URL that works without a token for five minutes. An archive is kept in
      the database for seven days, unless you delete it sooner. After that, both URLs answer 404.

      A repository that `lock_repositories` has locked answers 403 to every change, including a new issue and its own
      deletion. It can still be read, starred, watched and forked. The lock stays until you remove it, even after a
      failed export. Locking a repository that is already locked is 422. Without a lock, an archive's metadata can be
      from a slightly different moment than its refs.

      **The archive.** It is a tar.gz, which `forgeline import archive` loads on another server.

      | Path in the archive | Holds |
      |---|---|
      | `archive.json` | `format_version` (2), the options, the owner and its admins, which users are suspended, and each repository's name, visibility, default branch and, if that is in the archive too, parent. It comes first. |
      | `owner.json` | The profile, a user's social accounts and, for an organization, its default role, members, teams, issue types, webhooks and policies. |
      | `organization/variables-N.json` | The organization's variables, 100 to a file. |
      | `metadata/NAME/repository.json` | Settings, topics, collaborators, teams, webhooks and policies. Roles run from 1 (read) to 5 (admin). |
      | `metadata/NAME/labels-N.json`, `milestones-N.json`, `issues-N.json`, `comments-N.json` | 100 records to a file, each with its reactions. A pull request is an issue with a `pull`, which holds its branches, commits, merge and review requests. |
      | `metadata/NAME/deleted-issues-N.json`, `pinned-issues-N.json`, `linked-branches-N.json` | The numbers of deleted issues, the pins, and the branches that are linked to issues. |
      | `metadata/NAME/sub-issues-N.json`, `dependencies-N.json` | Each issue's sub-issues and blockers, among the archive's repositories. |
      | `metadata/NAME/reviews-N.json`, `review-threads-N.json`, `review-comments-N.json` | Reviews, also pending ones, and their comments. Records name each other by `number` or `key`, and a file comes after those that it names. |
      | `metadata/NAME/commit-comments-N.json`, `statuses-N.json`, `contributors-N.json`, `branch-pushers-N.json` | What is said of commits, whose work is on the default branch, and who last pushed to each branch. |
      | `metadata/NAME/releases-N.json`, `locked-tags-N.json` | Releases, also drafts, and the tag names that immutable releases have used. |
      | `metadata/NAME/autolinks-N.json` | Autolinks. |
      | `metadata/NAME/advisories-N.json` | The repository's advisories, also unpublished ones. |
      | `metadata/NAME/dependency-snapshots-N.json`, `dependency-alerts-N.json` | Submitted dependencies, and their alerts with the dismissals. |
      | `metadata/NAME/scan-analyses-N.json`, `scan-rules-N.json`, `scan-alerts-N.json`, `scan-results-N.json` | Code scanning: every analysis with its results, and the alerts with their dismissals. |
      | `metadata/NAME/secret-resolutions-N.json` | How secret scanning alerts were resolved, by the places of their secrets and without them. |
      | `metadata/NAME/timeline-N.json` | The history of issues and pull requests, without references from repositories outside the archive. |
      | `release-assets/NAME/KEY` | The content of each asset. |
      | `metadata/NAME/environments-N.json`, `variables-N.json` | Environments with their reviewers, timers and branch policies, and their variables and the repository's. |
      | `repositories/NAME.git/` | A bare repository: the refs of one moment, `refs/pull/` as the records have it, the objects that refs and records lead to, and Git LFS objects under `lfs/objects/`. The objects are in one pack or, from a server without git, in a file each. |
      | `gists/ID/` | Each of a user's gists: `gist.json` with its revisions, `comments-N.json`, and a bare repository in `git/`. Secret gists are there only if the export's token had the `gist` scope. |

      `exclude_metadata` leaves out `owner.json`, `organization/`, `metadata/`, `release-assets/` and the refs of pull
      requests. `exclude_git_data` leaves out `repositories/`. Either leaves out `gists/`. `org_metadata_only` keeps only
      `archive.json`, `owner.json`, `organization/` and `gists/`.

      An organization's `policies` are its member privileges, its actions policy as the enterprise narrows it,
      custom properties, rulesets, who has which organization role, security configurations and their defaults, secret
      scanning patterns, immutable releases, the dependency bot's access, the interaction limit, runner groups and
      budgets. A repository's are its values of custom properties, branch protection, rulesets, actions policy, disabled
      workflows, security features and the configuration that it follows.

      Some things are never exported. `left_out` in `owner.json` and `repository.json` counts them, and names those
      that you must set up again.

      | Kind | Left out |
      |---|---|
      | Credentials | Secrets, webhooks' secrets and the passwords in their URLs, tokens, keys and email addresses. |
      | What is tied to the server | Apps and their installations, runners, invitations, seats, the enterprise, links to forks and parents outside the archive, and redirects. Check runs, check suites and environments' custom rules, which belong to apps, and auto-merge, which is a standing permission. |
      | History | Workflow runs, logs, artifacts, caches, deployments, webhook deliveries, rule suites, earlier versions of rulesets, bypasses of push protection, the activity of branches, events, notifications, stars, follows, subscriptions and usage. |

      **Importing.** On the importing server:

      - **An owner that exists keeps its profile, members, teams, variables, webhooks and policies**, and the import lists the
        archive's. Its teams get their roles on the repositories by slug, and its default security configuration applies to them.
      - **Policies are matched by name.** Their ids are the source server's, and their `names` say which user, team, app or
        repository each was. The import lists those that it cannot find. An exemption or a selection then leaves them out. A
        requirement, such as a check from a missing app, gets the id 2147483647 and cannot be met. An environment whose reviewers
        are all missing still needs a review.
      - **An internal repository becomes private**, unless its organization exists and is in an enterprise. A private fork
        that arrives without its parent still cannot be made public.
      - **A pull request whose fork is not in the archive** keeps its commits, and its `head.repo` is null. It can be
        reviewed and merged, but not updated or reopened. The archive names the fork's owner and branch, but not the fork.
  - name: Dependencies
    x-resource: DependencyAlert
    description: |
      What a repository depends on, and alerts for the packages that an advisory concerns.

      The server reads no manifests itself: it knows the dependencies that you submit as snapshots. The dependency
      graph is on in a public repository, and in any with the feature `dependency_graph` or `dependency_bot_alerts`.
      Alerts need the second, which `PUT /repos/{owner}/{repo}/vulnerability-alerts` turns on.

      If several snapshots have a manifest of the same path, the detector of the first by `job.correlator` counts, and
      all of that detector's versions of the manifest are merged.
  - name: Advisories
    x-resource: Advisory
    description: |
      Known vulnerabilities and malware in packages.

      Anyone may read them. They come from repositories that publish one, and from `forgeline import advisories`, which
      reads OSV records as follows.

      | Field | Comes from |
      |---|---|
      | `ghsa_id` | The record's `id`, whatever its prefix. Records that are aliases of each other stay apart. |
      | `cve_id` | The first CVE among `id` and `aliases`. |
      | `type` | `malware` for a `MAL-` id or CWE-506. Otherwise `reviewed` if `database_specific.github_reviewed` is true, or else `unreviewed`. |
      | `severity` | The first that is present of: `database_specific.severity`, Ubuntu's priority, the rating of the version 4 or version 3 score, a package's own severity, and the rating of a `CVSS_V2` vector. |
      | `cwes` | The CWE ids in `database_specific.cwe_ids`. A CWE's name is its id until you import the names. |
      | `cvss`, `cvss_severities` | The highest scores of the `CVSS_V3` and `CVSS_V4` vectors. Version 3 gives its base score, and version 4 also counts threat metrics. |
      | `summary`, `description` | `summary` (or the first line of `details`) and `details`, cut to 1024 and 65,535 characters. |
      | `vulnerabilities` | One for each range in `affected`, cut off at its `limit`, and one for each listed version outside the ranges. `GIT` ranges name commits, and are not used. |
      | `epss` | The imported score of `cve_id`, to nine decimal places. |
      | `credits` | The credits whose `name` is a login on this server. The others are not shown. |

      A value of another shape in `database_specific` or `ecosystem_specific` is ignored, as OSV leaves both to each
      database.

      In the github dialect an advisory has no `id`, `service_reviewed_at` is `github_reviewed_at`, and `epss` is one
      object with two numbers, or null.

      The `affects` filter ignores the case of names. It orders versions by PEP 440 for pip, by their own rules for
      Maven, RubyGems, NuGet, Composer and R, by those of dpkg, RPM or apk for Linux distributions, and by semantic
      versioning for the rest of GitHub's ecosystems. Elsewhere it compares plain numbers, and where a range has other
      bounds it uses the record's list of versions. Every version of a package that has only `GIT` ranges counts as
      affected.

      A URL has room for 1,000 packages in `affects`. `Link` repeats the query, so with a long list and several pages,
      raise your client's and your proxy's header limits too. Node's is `--max-http-header-size`.
  - name: Repository advisories
    x-resource: RepositoryAdvisory
    description: |
      What a project says about its own vulnerabilities, and the private reports that tell it of one.

      | `state` | Who sees it | It can become |
      |---|---|---|
      | `triage` | Administrators, security managers and its collaborators, among them the reporter | `draft`, `published`, `closed` |
      | `draft` | The same | `published`, `closed` |
      | `closed` | The same | `draft` |
      | `published` | Whoever can read the repository | `withdrawn`, by sending `closed` |
      | `withdrawn` | The same | Nothing |

      What a public repository publishes joins the global database, and later edits follow. There it is `unreviewed` and
      raises no alerts, unless a site administrator published it or has reviewed it. An edit that names another package
      ends the review.
  - name: Members
    x-resource: Membership
    description: |
      Members and outside collaborators of an organization.

      A member is an owner (the role `admin`) or an ordinary member. An outside collaborator has a direct grant on a
      repository and is not a member.

      A membership is concealed until its user makes it public. Members see each other if their token has the scope
      `read:org`, `repo` or `user`, or the permission Members (read). Any other caller gets only the public members.

      Removing or converting a member ends their teams and organization roles at once. Removal also ends their direct
      grants on users' private forks of the organization's repositories. Removing, demoting or converting the last owner
      is 403, and an owner who is only invited does not count.
  - name: Invitations
    x-resource: OrganizationInvitation
    description: |
      Offers to join an organization.

      A `pending` membership gives no access. Its role and teams apply once the invitee accepts.

      No mail is sent. An invitation to an address belongs to whoever has verified that address, then or later. A user
      who comes to hold several invitations gets the role of the oldest and the teams of all.

      After 7 days an invitation moves to the failed invitations, and stays there until it is cancelled or the invitee
      is invited again. Deleting an account deletes the invitations that it sent. The role `reinstate` does not restore
      a former member's teams. There are no billing managers.
  - name: Teams
    x-resource: Team
    description: |
      Groups of members, and their repositories.

      Every operation on a team is served under three paths: `/orgs/{org}/teams/{team_slug}`,
      `/organizations/{org_id}/team/{team_id}`, which is the team's `url`, and `/teams/{team_id}`. The ids of the last
      kind end in `ById`.

      An owner of the organization counts as a maintainer of each of its teams.

      | To | You must |
      |---|---|
      | See a closed team | Be a member of the organization. |
      | See a secret team | Be in it, or be an owner. |
      | Change a team or its members, or see its invitations | Maintain it. Anyone may leave a team. |
      | Put a team under another | Maintain both. |
      | Give a team a repository | See the team, and administer the repository. |

      A team has at most one parent, in a tree of at most 50 levels. Both parent and child must be closed.

      - **Roles pass down.** A team has the highest role that it or a team above it was given.
      - **Members pass up.** A child team's members, and its maintainers too, are plain members of each team above it.
        They appear in its list and its count, and are notified when it is mentioned, even if their own team has
        `notifications_disabled`.

      Removing a member or a repository removes only the team's own entry, and what is inherited remains. A change holds
      from the next request.
  - name: Organization roles
    x-resource: OrganizationRole
    description: |
      Roles that reach all of an organization's repositories.

      Every organization has the same six roles, and no custom ones. A role covers present and future repositories. It
      only adds access, as the highest grant counts.

      | Id | Name | On every repository | Permissions |
      |---|---|---|---|
      | 138 | `security_manager` | read | `manage_security_products` |
      | 8132 | `all_repo_read` | read | |
      | 8133 | `all_repo_triage` | triage | |
      | 8134 | `all_repo_write` | write | |
      | 8135 | `all_repo_maintain` | maintain | |
      | 8136 | `all_repo_admin` | admin | |

      Assigning or revoking a role twice is not an error. Revoking removes the `direct` assignment, and leaves what is
      inherited from a team.

      A security manager may also call the owners' operations that accept the permission `manage_security_products`. The
      token still needs the operation's scope or permission.
  - name: Organization settings
    x-resource: Organization
    description: What an organization allows and requires.
  - name: Secret scanning
    x-resource: SecretScanningAlert
    description: |
      Alerts for secrets in commits, and push protection.

      With `secret_scanning_push_protection` on, a write that brings a new secret is refused: by git, with 409 for a
      file, with 405 for the merge of a pull request, and with 422 otherwise. The message names each file and line, and
      `metadata.secret_scanning.bypass_placeholders` holds the ids for a bypass. A write that was too large to scan first
      succeeds with a `Warning` header, and is scanned afterwards.
  - name: Code scanning
    x-resource: CodeScanningAlert
    description: |
      Alerts from the SARIF files that scanners upload. The server runs no scanner itself.

      The runs of a file that have one tool and category become one analysis. Each of its results is an alert, unless it is
      suppressed, passed or absent. An alert has an instance for each ref and category, which is `fixed` once the latest analysis
      there lacks it. An alert is `fixed` on a ref when all its instances there are, and otherwise `dismissed` or `open`.

      A result is an earlier alert if it has the same tool, rule and path, and the same fingerprints. If either has none,
      the text of its line must be the same, wherever that has moved to. Without a line, its snippet or its message must.

      A private repository needs `code_security` or `advanced_security` enabled. Without either, these operations are 403.
      A configuration's `code_scanning_delegated_alert_dismissal` leaves dismissals to owners and security managers.
  - name: Code security
    x-resource: CodeSecurityConfiguration
    description: |
      Security features of repositories, and the dependency bot's access.

      The server scans for secrets and matches dependencies against advisories. It runs no code scanner, opens no updates
      of dependencies and has no model for `secret_scanning_ai_detection`. It stores which repositories the dependency
      bot may read, starting from the level `public`, but no token acts as that bot.

      A repository shows its features in `security_and_analysis`, and `PATCH /repos/{owner}/{repo}` sets them there. All
      start disabled, and push protection also scans. A configuration sets them for many repositories at once.
      A repository's `code_scanning_default_setup` may be sent, and stays `disabled`.

      | A repository's feature | Is set by the configuration's |
      |---|---|
      | `advanced_security` | `advanced_security`, when that is `enabled`. Any other value disables it. |
      | `code_security`, `secret_protection` | Field of the same name, or `advanced_security` while that field is `not_set`. |
      | `secret_scanning_ai_detection` | `secret_scanning_generic_secrets` |
      | `dependency_graph`, `dependency_bot_alerts`, `dependency_bot_security_updates`, `secret_scanning`, `secret_scanning_push_protection`, `secret_scanning_validity_checks`, `secret_scanning_non_provider_patterns` | Field of the same name. |

      A configuration's delegated bypass and dismissal of secrets hold for the repositories that follow it. Its fields for
      autosubmit and runners are only validated and stored.

      A repository has at most one configuration, with one of these statuses.

      | Status | Meaning |
      |---|---|
      | `enforced` | A change that goes against the configuration gets 422. Sending the present value is allowed. |
      | `attached` | The configuration is `unenforced`, so the repository may go against it. |
      | `removed` | The repository went against it and no longer follows it. The scope `all_without_configurations` includes it. |

      A repository that is created, forked or imported into an organization gets the features of the organization's
      `*_enabled_for_new_repositories` settings, which start as false. The default configuration for its visibility is
      then applied over them. There is one default for public repositories and one for private ones, and a later change
      of visibility keeps the configuration.
  - name: Branches
    x-resource: ProtectedBranch
    description: |
      Branches and their protection.

      Protection binds every change of the branch, through the API or by a push. The Rulesets family says how a refusal
      looks and which commits are judged.

      | Setting | Refuses |
      |---|---|
      | `lock_branch` | Any change. With `allow_fork_syncing`, a fork can still be synced. |
      | `restrictions` | A move or a deletion by anyone who is not listed. With `block_creations`, also creating the branch again. |
      | No `allow_deletions` | Deleting the branch. |
      | No `allow_force_pushes` | A move that loses commits. |
      | `required_pull_request_reviews` | Any move but the merge of a pull request that has the reviews, as the rule `pull_request` does. |
      | `required_conversation_resolution` | The merge of a pull request with an unresolved thread. |
      | `required_status_checks`, `required_linear_history`, `required_signatures` | The same as the ruleset rules of these names. |

      Without `enforce_admins`, a repository's administrators bypass its protection, except for force pushes and
      deletion. An installation or a workflow is never an administrator.

      GraphQL can also make a rule for a pattern, such as `release/*`. These operations show a branch the rule that
      governs it. A change through them gives the branch a rule of its own, and leaves the pattern's as it is.

      Protection outlasts its branch, and binds a new branch of the same name. Meanwhile it can still be read, changed
      and removed.

      An unknown user, team or app in a protection is 422, and being listed gives no access. As on GitHub, every
      required check is returned in both `contexts` and `checks`. A check that is sent twice counts once, with the first
      app that is named for it. Nothing is served at `contexts_url`, or at the URLs inside `restrictions` and
      `dismissal_restrictions`.
  - name: Rulesets
    x-resource: Ruleset
    description: |
      Rules for the refs of one repository, or of an organization's repositories.

      A ruleset chooses refs by its conditions, and an organization's chooses repositories too. Every change of a ref
      must satisfy all the rulesets and the branch's protection. A `merge_queue` rule is 422.

      A refusal is 422 from the git data API, with each reason in `errors`, 409 from the contents API, and 405 for the
      merge of a pull request, whose checks and deployments are those of its head. Its message
      lists the reasons, after `Repository rule violations found` if a ruleset is among the causes. `git push` prints
      the reasons too.

      | Rule | Refuses |
      |---|---|
      | `creation`, `update`, `deletion` | A new ref, any move, and a deletion, respectively. |
      | `non_fast_forward` | A move that loses commits. |
      | `pull_request` | Any move but the merge of a pull request that meets the parameters, and on which no writer's request for changes stands. |
      | `required_status_checks` | A commit on which a status or check run of one of the names is missing, has not passed, or is not from the named app. If strict, also a commit that lacks the branch's latest commit. |
      | `required_deployments` | A commit without a deployment that stands at `success` in one of the environments. One that only `auto_inactive` has ended still counts. |
      | `workflows` | A merge until each listed workflow has succeeded on the pull request's head, and any other new or moved ref. `do_not_enforce_on_create` lets a new ref past. |
      | `code_scanning` | A commit until each tool has uploaded results for it and for the ref that would move, and a commit with a new alert that reaches a threshold. |
      | `required_linear_history` | A merge commit. |
      | `required_signatures` | A commit that is not verified, also in a pull request that is squashed. Any merge by rebase. |
      | `branch_name_pattern`, `tag_name_pattern` | A new ref whose name does not fit. |
      | `commit_message_pattern`, `commit_author_email_pattern`, `committer_email_pattern` | A commit whose field does not fit. |
      | `file_path_restriction` | A commit that adds, changes or removes a matching file. |
      | `file_extension_restriction`, `max_file_path_length`, `max_file_size` | A commit that adds or changes such a file. |

      Rules about commits judge each commit that the ref gains. For a new ref, that is each commit which is neither on
      the default branch nor on another ref that the same ruleset governs. No rule applies to a seed, to what a fork or
      an import copies, or to the commit that `auto_init` makes.

      **Bypassing.** A ruleset binds everyone but its `bypass_actors`, and the mode `always` is recorded as a bypass. So is
      `pull_request`, which counts only for the merge of a pull request. Auto-merge bypasses nothing. In
      a fork, only those who may bypass a `push` ruleset in the root repository may bypass it.

      | `actor_type` | Is |
      |---|---|
      | `OrganizationAdmin` | An owner of the organization. |
      | `RepositoryRole` | A user with that role or a higher one. |
      | `Team` | A member of the team, or of a team below it. |
      | `Integration` | The app, when it uses an installation token. |
      | `DeployKey` | Nobody, as a deploy key cannot push. |

      **Patterns.** A name must match one pattern of `include` and none of `exclude`. Patterns are fnmatch: `*`, `?` and
      `[a-z]` stop at a slash, and `**/` crosses any number of folders, so all branches under `release/` are
      `refs/heads/release/**/*`. Case matters for refs and paths. It does not matter for repository names, extensions or
      addresses, except in a regular expression.

      Regular expressions have RE2's syntax, so they run in linear time, without look-around or backreferences. A
      message is matched without its trailing white space.

      An active ruleset with a rule or condition that can match nothing is 422, with the reason. Examples are a bare
      `main`, the path `secrets/` (write `secrets/**/*`), a tag pattern in a branch ruleset, an unknown property and an
      empty list.

      | What | Limit | Beyond it |
      |---|---|---|
      | A regular expression | 1,000 characters, and 5,000 instructions when compiled | 422 |
      | Matching, over all the refs, rules and commits of one request | About a quarter of a second. A match starts only if the pattern's size times the text's length fits in what is left of 5 million steps. | The rule fails as too costly to check. If the conditions cost that much, 422. |
      | The files that one push changes | 250,000 | Rules about files fail. |
  - name: Assistant
    x-resource: AssistantSeat
    description: |
      Seats for the coding assistant, and its use.

      The server runs no assistant. It keeps the seats, and reports on the activity that is recorded through `POST
      /ext/orgs/{org}/assistant/activity` or a seed. Days and months are those of UTC. Every organization has the same
      policies, and seats add nothing to the usage ledger.

      An owner gives seats to members and to teams. A member holds one seat, however many ways it was given.

      | When | The seat |
      |---|---|
      | Someone joins a team that has seats, or a team below it | Starts at once. Its `created_at` is the time at which the team got seats. |
      | They leave that team | Ends at once, unless they hold it in another way. |
      | They leave the organization | Ends at once, and does not come back if they return. |
      | Its last assignment is cancelled | Lasts until `pending_cancellation_date`, the first of the next month. Giving it again withdraws the cancellation. |
      | It is cancelled by user, but held only through a team | Stays, and the request is refused with 422. |

      `assigning_team` is null for a direct seat, and otherwise the oldest team that gives it. An assignment that is not
      cancelled comes before one that is.

      The metrics end yesterday, so **what is recorded today shows tomorrow**. Send `occurred_at` to record an earlier
      day. A seat's `last_activity_at` changes at once. A person is active with any activity, and engaged after
      accepting a suggestion, chatting or making a summary. A day is listed however few people it covers. Editors,
      languages and models are grouped as they were spelled.
  - name: Billing
    x-resource: Budget
    description: |
      Metered usage and budgets.

      The server takes no payment. It reports on a ledger of usage, which is filled by `POST /ext/billing/usage`, by a
      seed and by workflow jobs. Days and billing months are those of UTC.

      Each entry brings its own price, in dollars with at most nine decimals, and a whole quantity. Prices are stored as
      integers and amounts are computed exactly, and only the response turns them into JSON numbers. Products, SKUs and
      models are matched without regard to case.

      In a report, `year` alone covers that whole year. `month` and `day` take the larger units from today if those are
      left out. The `premium_request/usage` reports cover the entries that have a `model`. A user's reports are for that
      user alone.

      Usage and assistant activity outlive a repository, under the name that it had when they were recorded. A token
      that cannot see a repository still gets its numbers, without its name. A deleted repository is named only to a
      token that reaches all of the owner's private ones, and never to an app's user token.

      A job that had a runner adds every minute that it began, under the product `actions`.

      | The job's label | SKU | Dollars a minute |
      |---|---|---|
      | `self-hosted` | `actions_self_hosted` | 0 |
      | `windows…` | `actions_windows` | 0.016 |
      | `macos…` | `actions_macos` | 0.08 |
      | Any other | `actions_linux` | 0.008 |

      **A budget** is an amount of whole dollars a month for one product or SKU, across an organization or in one
      repository. It is spent once the month's net amount reaches it. With `prevent_further_usage`, further paid usage
      is then refused with 409, and a job that would cost money fails instead of starting. The entry that crosses the
      line is still recorded whole, and so is free usage. A repository's budget is deleted with the repository.
      `budget_alerting` is stored, but no alert is sent. Its recipients follow a rename, and a deleted user drops out.
  - name: Variables
    x-resource: Variable
    description: |
      Plain-text values for workflows.

      A value has at most 48 KB of UTF-8, and may be empty. A name is found in any case, and one that is already taken
      is 409. Lists are ordered by name. A page holds 30 variables by default and at most 100, or 10 and at most 30 in
      the github dialect.

      An organization's variable reaches `all` of its repositories, the `private` ones or the `selected` ones. Under a
      visibility other than `selected`, sending `selected_repository_ids` is 422, and reading or changing
      `/{name}/repositories` is 409.

      A job gets the organization's variables that reach its repository, the repository's own, and those of its
      environment. Where names clash, the environment wins over the repository, and the repository over the
      organization.
  - name: Workflow policies
    x-resource: Policy
    description: |
      Where workflows may run, and what they may use and keep.

      Policies cascade from the enterprise to the organization to the repository. Nothing stands above a user's
      repository.

      - A level that has not set a value follows the level above.
      - A PUT that would allow more than the level above is refused. An organization's initial values count too: it
        must allow `write` tokens, or a larger cache, before one of its repositories can.
      - A higher level can narrow its policy at any time. A GET then shows the narrowed value, and the level's own
        value returns once it fits again.
      - What a PUT leaves out stays as it is. A selection is kept under another policy, where its routes answer 409.

      | Path | Initial value | Effect | Allowing too much |
      |---|---|---|---|
      | `permissions` | Everything | A disabled repository starts no run. An action that is not allowed fails the run at start-up, or a queued job when it is claimed. | 409 |
      | `permissions/repositories` | None | The repositories that run workflows under `selected`. Organizations only. | |
      | `permissions/selected-actions` | `service_owned_allowed` | The allowed actions under `selected`. | 409 |
      | `permissions/workflow` | `read` | The token of a job whose workflow names no `permissions`. A job's token opens or approves a pull request only under `can_approve_pull_request_reviews`, which is off at first. | 409 |
      | `permissions/artifact-and-log-retention` | 90 days | When logs and artifacts expire. Up to 400 days, or 90 in a public repository. | 422 |
      | `permissions/self-hosted-runners` | `all` | The repositories that may have runners of their own. Organizations only. | |
      | `permissions/fork-pr-contributor-approval` | `first_time_contributors` | In a public repository, whose pull requests from forks wait for approval. | 422 |
      | `permissions/fork-pr-workflows-private-repos` | All off | In a private repository, whether pull requests from forks start runs, whether those wait for approval, and what their jobs are given. | 422 |
      | `cache/retention-limit` | 7 days | When an unused cache is evicted. Up to 365 days. | 400 |
      | `cache/storage-limit` | 10 GB | The room for one repository's caches. Up to 10,000 GB, each of 2³⁰ bytes. | 400 |

      **Allowed actions.** Every level must allow a step's `uses`. An action in the repository itself (`./path`) always
      passes. `allowed_actions: local_only` allows the actions of the repository's owner and of the other organizations
      in its enterprise. `selected` allows those, and what these fields add.

      | Field | Adds |
      |---|---|
      | `service_owned_allowed` | `actions/*` and `github/*`. |
      | `verified_allowed` | A fixed list, as there is no marketplace: `aws-actions`, `azure`, `docker`, `google-github-actions` and `hashicorp`. |
      | `patterns_allowed` | What any pattern matches. Each must lie within what the levels above allow. |

      A pattern is compared with the whole of `uses`. `*` stands for any text, slashes included. Case matters only in
      the branch or tag.

      | Pattern | Matches |
      |---|---|
      | `globex/*` | Everything of that owner. |
      | `globex/lab@*` | Any version of that action, but not `globex/lab/setup@v1`. |
      | `globex/lab@v2` | That version alone. Without `@` or `*`, a pattern matches no version. |
      | `docker://alpine:*` | Any tag of that image. |
      | `!globex/lab@v1` | Blocks that version, whatever else allows it. |

      With `sha_pinning_required`, an action needs a 40-digit commit id, and an image a `sha256` digest. Under
      `local_only` and `selected`, a `uses` with a `..` segment is refused. The same patterns apply to the `uses` of a
      reusable workflow, which needs no commit id, and the whole policy to the actions inside it.

      **Sharing.** Any run may use the actions and workflows of a public repository. Those of a private or internal one
      are for its own runs, until `permissions/access` opens them to the other repositories of its owner. Even then, a
      public repository uses none of them, and an internal one none of a private one's. This is checked when a run starts,
      and again when a job is claimed. What is not shared gives the same error as what does not exist.

      **The subject of OIDC tokens** follows the repository's template under `oidc/customization/sub`. The
      organization's applies only to a repository that sets `use_default: false` and no keys. Each key adds a part:

      | Key | Part |
      |---|---|
      | `repo` | `repo:OWNER/NAME` |
      | `context` | `environment:NAME` for a job with an environment, else `pull_request` for a pull request or its review, else `ref:REF` |
      | A claim's name | `NAME:VALUE`. A job that lacks the claim gets 400 in place of a token. |

      The default is `repo` and `context`. A colon in a value becomes `%3A`.
  - name: Runners
    x-resource: Runner
    description: |
      The machines that take jobs, and their labels.

      A runner belongs to an organization or to one repository. It is `online` for about two minutes after it last asked
      for a job or reported on one, and `busy` while it holds one. Removing a busy runner is 422.

      Its read-only labels are `self-hosted`, its system and its architecture. A just-in-time runner has only the labels
      that were sent, of which those three kinds are read-only. Labels are matched without regard to case.

      The `encoded_jit_config` of a just-in-time runner is JSON in Base64, with `url`, `runner_id`, `name`,
      `work_folder` and `token`.

      Registering a runner for a repository is 403 if the policy at
      `/orgs/{org}/actions/permissions/self-hosted-runners` leaves that repository out.
  - name: Runner groups
    x-resource: RunnerGroup
    description: |
      Which repositories a runner serves.

      Each of an organization's runners is in one group. Enterprises have no runners or groups.

      | Setting | Default | The group serves |
      |---|---|---|
      | `visibility` | `all` | All of the organization's repositories, the `private` ones, or the `selected` ones. |
      | `allows_public_repositories` | `false` | Public repositories only if this is true, even when they are selected. |
      | `restricted_to_workflows` | `false` | If true, only jobs that are defined in one of the `selected_workflows`, such as `acme/widgets/.github/workflows/ci.yml@refs/heads/main`. For a called job, that is the called file. |

      A selected workflow is pinned to a full ref, a full commit id, or the short name of a branch or tag. A short name
      matches nothing while both a branch and a tag have it, so prefer the full ref.

      Every organization has the group `Default`, which cannot be renamed or deleted. It starts with the defaults above,
      so **it serves no public repository until you allow that**. `network_configuration_id` concerns only hosted
      runners, so it is stored and has no effect.
  - name: Hosted runners
    x-resource: HostedRunner
    description: |
      Runner pools from the catalogue of images and sizes.

      **The server starts no machines.** It checks and stores these definitions for the tools that manage them, and a
      hosted runner takes no job. So `status` is `Ready` from the start, `public_ips` is empty, and `maximum_runners` is
      only stored.

      A request that breaks one of these rules gets 422. The catalogue is the server's setting `hosted_runners`.

      | Field | Rule |
      |---|---|
      | `name` | Up to 64 letters, digits, `.`, `-` and `_`. |
      | `image` | It is in the catalogue or, with `source: custom`, is one of the organization's. It cannot be changed. |
      | `size` | It is in the catalogue, suits the image's platform, and has storage for the image. |
      | `runner_group_id` | It is one of the organization's groups. Deleting the group moves the runner to the default group. |
      | `maximum_runners` | From 1 to the catalogue's `max_pool_size`. |
      | `enable_static_ip` | At most `max_static_ips` of an organization's runners have it. `GET …/limits` gives the count. |

      A runner keeps the details that its image and size had when they were chosen. It can still be read and changed
      after they have left the catalogue, or after a limit has been lowered. `size` on an update and `image_version` on
      creation are accepted because the Terraform provider sends them.

      **Custom images.** A runner with `image_gen: true` can record a custom image, which has a name, a platform and
      versions, but no disk contents. To use one, create a runner with `"image": {"id": "1", "source": "custom",
      "version": "1.0.0"}`. `image_version` changes the version later.

      | When | Then |
      |---|---|
      | A version is larger than the storage of the runner that made it, or of one that would follow it | 422 |
      | An image or a version that a runner uses is deleted, also through `latest` | 409, naming the runner |
      | The last version is deleted | The image stays, in the state `Empty`, and no runner can be made from it. |
  - name: Workflows
    x-resource: Workflow
    description: |
      The workflow files of a repository.

      `{workflow_id}` is an id or a file's name, such as `ci.yml`. Names follow the default branch. A file that leaves
      it becomes `deleted` and keeps its runs, and has the same id if it returns. A file that is only on another branch
      is listed once it has run.

      **What starts a run.** A workflow is a `.yml` or `.yaml` file directly in `.github/workflows/`. Files are checked
      by `@actions/workflow-parser`, and expressions are evaluated by `@actions/expressions`. Its `on` is an event, a
      list or a mapping. A run's `event` lists the events that start runs, and each has the activity types of its
      webhook. Other events, such as `discussion`, are accepted and never fire.

      Nothing starts for a seed or an import, in a new fork, or where the workflow is disabled or the repository is
      disabled or archived. What a workflow token does starts no run, unless it is a dispatch.

      `push` starts each workflow of the pushed commit whose filters match, whether the ref moved by git or through the
      API. As on GitHub, nothing starts for a push of more than three tags or 5,000 branches, or if the last commit's
      message has `[skip ci]`, `[ci skip]`, `[no ci]`, `[skip actions]`, `[actions skip]` or the line
      `skip-checks: true`.

      A pull request's runs start once its test merge is made, and not while it conflicts. They read the files of that
      merge, and their checks go to the head. `pull_request_target` always starts, with the files of the default branch.
      A marker in the head's message skips `pull_request` alone. Path filters see all that the pull request changes.

      A request has usually made its runs and jobs by the time that it is answered. Larger work, such as hundreds of
      jobs or large new files, continues in the background, where one repository's events keep their order. A job is
      `requested` until its turn.

      **Filters.**

      | Filter | Applies to |
      |---|---|
      | `types` | The activity type. |
      | `workflows` | The name of the workflow that `workflow_run` follows. It is a name or a pattern. |
      | `branches` or `branches-ignore` | The pushed branch, a pull request's base, or the branch of the run that is followed. With only this kind, no push of a tag runs. |
      | `tags` or `tags-ignore` | The tag's name. With only this kind, no branch runs. |
      | `paths` or `paths-ignore` | The changed files, of which one must pass. Tags are exempt. |

      For path filters, a new branch is compared with the commit at which it leaves the other branches. A push that
      changes more than 3,000 files passes every path filter. Case matters in all patterns.

      | In a pattern | Matches |
      |---|---|
      | `*` | Any characters but `/`. |
      | `**` | Any characters. `**/` also matches no folder at all. |
      | `?`, `+` | The character or set before it: at most once, or at least once. |
      | `[0-9a-f_-]` | One of these. A hyphen that joins no two characters stands for itself. |
      | `\` | The next character itself. |
      | `!` at the start | Undoes earlier patterns. The last pattern that matches decides. |

      **Jobs.** A job appears once all the jobs that it `needs` have ended. Its `if` and its matrix are evaluated then,
      so they can read those jobs' results and outputs. If that fails, or the run would exceed 1,000 jobs, the job
      fails with a `failure_reason`.

      | Key | Effect |
      |---|---|
      | `if` | Unless it calls `success()`, `failure()`, `cancelled()` or `always()`, it also needs `success()`. |
      | `strategy.matrix` | One job for each combination, less `exclude`. An `include` entry extends the combinations that it agrees with, or else adds one. Both compare each leaf as `==` does, so `'18'` matches `18` and case is ignored. Any part may come from `fromJSON`. |
      | `strategy.fail-fast`, `max-parallel` | True, and no limit, by default. |
      | `name` | The job's key by default. The matrix's values follow in brackets, unless the name reads `matrix` or `strategy`. |
      | `runs-on` | A label, a list of them, or `{ group, labels }`. |
      | `environment` | A name, or `{ name, url }`. |
      | `permissions` | Replaces the file's own, which replace the repository's default. `id-token: write` lets the job ask for OIDC tokens. A permission that a workflow token cannot have here grants nothing. |
      | `timeout-minutes` | 360 by default, and lowered to 7200. |
      | `continue-on-error` | The job's failure does not fail the run. |
      | `concurrency` | A concurrency group, or `{ group, cancel-in-progress, queue }`, here or for the whole file. |
      | `steps`, `env`, `outputs` | Left as written, for the runner to evaluate. An `env` that is one expression is evaluated with the job, so it cannot read `secrets`. |

      `run-name` gives a run its title. `container`, `services` and `defaults` are passed to the runner. A workflow that
      has too many jobs or steps cannot run: a push gives a failed run that says so, and a dispatch gets 422.

      **Reusable workflows.** A job with `uses` calls a file that has `on: workflow_call`. That file's jobs join the run
      as `caller / job`, which is also the name of their checks. They have that file's `env` and `defaults`, and the
      caller's `github` context. The calling job itself is listed only if it is skipped or fails on its own.

      | `uses` | Reads |
      |---|---|
      | `./.github/workflows/FILE` | The repository and the commit of the file that says so. |
      | `OWNER/REPO/.github/workflows/FILE@REF` | A full commit id, else a tag, else a branch. The repository must be public or shared (see Workflow policies), and a former name is not followed. |

      | On the calling job | Effect |
      |---|---|
      | `with` | Values for the declared `inputs`. Text is no `number` or `boolean` without `fromJSON`. An input that is left out has its `default`, or else `""`, `0` or `false`. |
      | `secrets` | Values for the declared `secrets`, or `inherit` for all that the caller has. `inherit` passes nothing outside the caller's account or enterprise. A called job gets only these and its own environment's, which win. |
      | `permissions` | The most that the called jobs may ask for, and what they get if they do not ask. |
      | `if`, `needs`, `name`, `strategy` | As for any job. A leg of the matrix is one whole call. |
      | `concurrency` | Held until all called jobs have ended, as is the called file's own `concurrency`. Its jobs appear once the call has both. |

      `needs.CALLER.outputs` holds the file's declared `outputs`, which read `jobs.JOB.outputs` and `jobs.JOB.result`. In a
      matrix, each comes from the last successful call that set it.

      All called files are read when the run starts, and listed in its `referenced_workflows`. A re-run of all jobs reads
      them anew, and any other keeps them. The run is a `startup_failure` if one is absent, not shared, not allowed or
      broken, if calls form a cycle, if an input or a secret is unknown or missing, or if a called job asks for more
      permissions than its caller has. A required secret that `inherit` does not supply fails the job when it is claimed.

      **Contexts.**

      | Context | Holds |
      |---|---|
      | `github.event` | The webhook's payload. As on GitHub, its commits lack `added`, `removed` and `modified`. `workflow_dispatch` has `inputs` and `ref`, and `schedule` has `schedule`. Both also have `workflow`, `repository`, `organization` and `sender`. |
      | `github.ref_protected` | Whether branch protection or an active ruleset covers the branch or tag. |
      | The rest of `github` | All that GitHub documents, except what a runner sets, such as `workspace`, `action` and `token`. URLs use the server's base URL, or else the address of the request that started the run, or else the one that it listens on. |
      | `inputs`, `vars`, `needs`, `matrix`, `strategy` | As on GitHub. |

      **Concurrency.** A concurrency group lets one run or job proceed at a time. Groups belong to a repository, and
      ignore case.

      | Setting | A new run or job |
      |---|---|
      | By default | Cancels what is pending, and waits. |
      | `cancel-in-progress: true` | Also cancels the one in progress. |
      | `queue: max` | Waits behind what is pending, or is cancelled if 100 are. This cannot be combined with `cancel-in-progress`. |

      Jobs and calls that name the group of their own run, or of a call that they are inside, take turns among
      themselves, where GitHub reports a deadlock.

      **Broken files.** A broken file is listed with its path as its name. Every push gives it a failed run, whose
      `failure_reason` names the first mistake.

      A file may be UTF-8, or UTF-16 with a byte order mark, with any line ends. YAML anchors work, but merge keys
      (`<<`) do not.

      | What | Limit |
      |---|---|
      | A file | 512,000 bytes, 1,000 jobs of 500 steps, 1,000 different actions, 25 inputs, 100 schedules, and 200,000 YAML tokens. With its aliases expanded: 50,000 values, 1,000,000 characters and 50 levels |
      | A commit's files | 500 files and 4,000,000 bytes. The file that passes either, in the order of their names, is broken. |
      | A filter | 500 patterns of 1,000 characters. If matching one event would take about ten seconds, its run fails. |
      | A run's calls | 10 levels with the run's own file, 50 different files of 2,000,000 characters in all, 1,000 calls, and 10,000,000 characters of their outputs |
      | A matrix | 32 keys; 256 combinations, and 4,096 before `exclude` |
      | A job's expressions and matrix | About 15,000,000 characters handled |
      | A run | 1,000 jobs; 10,000,000 characters of their names, labels, matrix values and step names; 20,000,000 of their outputs |
  - name: Workflow runs
    x-resource: WorkflowRun
    description: |
      Runs with their attempts, jobs and logs.

      | Status | A job | A run |
      |---|---|---|
      | `waiting` | Is held by its environment. | Has such a job, and none that is queued or in progress. |
      | `pending` | Is held by `max-parallel` or its concurrency group. | Is held by its concurrency group. |
      | `queued` | Needs a runner. | Has no job in progress yet, or again after waiting. |
      | `in_progress` | Has a runner. | Has had a job in progress. |
      | `completed` | Has a conclusion. | Has a conclusion. |

      A run that cannot start has no jobs, and names the cause in `failure_reason`. The push that caused it still
      succeeds.

      | Cause | Conclusion |
      |---|---|
      | The file is broken. Every push gives such a run. | `failure` |
      | The file listens to this push, but has too many jobs or steps. | `failure` |
      | The policy forbids an action, a reusable workflow cannot be called, or `run-name` or `concurrency` cannot be evaluated. | `startup_failure` |

      A re-run is 403 until the run has completed, after 30 days, for a broken file, and while the workflow or its
      repository's workflows are disabled.

      **Logs.** A download needs a token, even in a public repository. It answers 302 to a signed URL under
      `/downloads/`, which works without a token for five minutes. A log expires after the retention period that the
      repository had when it was made, and its download then answers 410. A deleted log, and that of a job that never
      ran, answer 404. Logs are deleted with their run.

      A job's log is plain text, to which the server adds no times. A job that a re-run carries over shows the log that
      it had. A run's logs are a zip in the layout that `gh run view --log` reads: `0_build.txt` is all of the job
      "build", and `build/1_Compile.txt` is its step 1. If some of a job's text belongs to no step, the job has no
      folder.
  - name: Artifacts
    x-resource: Artifact
    description: |
      Files that a run leaves behind.

      An artifact expires after the retention period that the repository had when it was uploaded. Its download then
      answers 410, and it stays listed with `expired: true`. It is deleted with its run or its repository. A re-run
      keeps the artifacts of earlier attempts.

      A download answers 302 to a signed URL under `/downloads/`, which works without a token for five minutes and takes
      a `Range`. An artifact that an action uploaded without an archive comes as that one file, and not as a zip.
  - name: Workflow caches
    x-resource: Cache
    description: |
      Files that jobs keep for later runs.

      An entry expires when it has not been saved or restored for the repository's cache retention limit. When a new
      entry would pass the storage limit, the least recently used ones are deleted. A change to either limit also
      applies to existing entries. Entries are deleted with their repository. An organization's usage counts the
      repositories that the token can see.
  - name: Runner protocol
    x-resource: Runner
    description: |
      How a runner registers, claims a job and reports on it.

      These routes are forgeline's own, so GitHub's runner program cannot use them. They take nothing from the hourly
      rate limit. Another runner's job is 404. A job that has ended is 409, except to a heartbeat.

      A runner gets the oldest queued job for which all of this is true:

      - The runner has every label in `runs-on`, in any case. `ubuntu-latest` is a label like any other.
      - If `runs-on` names a group, the runner is in it.
      - For an organization's runner, its group serves the repository and, if it is restricted to workflows, the
        workflow at that ref.
      - For a repository's runner, the job is that repository's, and the organization allows the repository its own
        runners.

      A claim checks what has changed since the job was queued. It ends a job that may no longer start and tries the
      next, and after ten such jobs it answers 204.

      | Since the job was queued | Conclusion |
      |---|---|
      | Its repository was archived, or had workflows disabled. | `cancelled` |
      | The policy forbids one of its actions, or a budget that stops further usage is spent. | `failure` |
      | Its environment refuses its ref, or has gained a review or a timer that the job has not passed. | `failure` |

      | A claimed job ends when | Conclusion |
      |---|---|
      | The runner finishes it. | The runner's |
      | It reaches its `timeout-minutes`. | `timed_out` |
      | Ten minutes pass without a heartbeat or a step's report. Logs and uploads do not count. | `timed_out` |
      | Its run is cancelled. So that it can clean up, the job goes on until the runner finishes it or a time limit is reached. | The runner's, or `cancelled` at a limit |
      | Its run is force-cancelled. | `cancelled` |

      The workflow token is then revoked, steps that never began are skipped, and the runner is free. An ephemeral
      runner is removed, so its credential gets 401. Deleting the repository also revokes the token and frees the
      runner, for which the job is then 404.

      An upload is streamed to the store after the runner has been authorized. If it stalls, breaks off or is refused,
      nothing is kept. What a crash of the server leaves behind is deleted a day later.

      **Services for steps.** A claim's `service_env` lets the standard actions reach these routes. Their clients fix
      the paths and the form of errors, so they are at the root of the host, and are no operations of this reference.
      Each token is for one job, opens nothing else, and is revoked when the job ends.

      | Route | Credential | Does |
      |---|---|---|
      | `POST /twirp/github.actions.results.api.v1.ArtifactService/METHOD` | `ACTIONS_RUNTIME_TOKEN` | `CreateArtifact`, `FinalizeArtifact`, `ListArtifacts`, `GetSignedArtifactURL` and `DeleteArtifact`, on all attempts of the job's run. |
      | `POST /twirp/github.actions.results.api.v1.CacheService/METHOD` | `ACTIONS_RUNTIME_TOKEN` | `CreateCacheEntry`, `FinalizeCacheEntryUpload` and `GetCacheEntryDownloadURL`. |
      | `PUT /_services/uploads/ID` | The `sig` in the URL that `Create…` gives | Takes the whole file, or its blocks (`comp=block&blockid=…`) in any order and then their list (`comp=blocklist`). |
      | `GET /_services/token/id-token` | `ACTIONS_ID_TOKEN_REQUEST_TOKEN` | Gives an OIDC token as `value`, for an optional `audience`. |
      | `GET /_services/token/.well-known/openid-configuration` and `…/jwks` | None | Give the issuer's description and its public key. |

      Twirp is served as JSON with the fields' protobuf names, and refuses with `code` and `msg`. The rules and sizes are
      those of this section's uploads. A job may have 100 unfinished uploads, each of 10,000 blocks, which are deleted
      when it ends. A block, a list and a `Finalize…` may be sent again.

      **Masking.** Before a line of a log is stored, these become `***`:

      - The job's secrets as they were when it was claimed, the tokens in its `service_env`, and the value of each `::add-mask::VALUE` line from then
        on. Each line of a value is masked by itself. So is the whole value in URL encoding, in a JSON string or in
        base64, also as part of a longer text.
      - Anything in the form of a workflow or installation token.

      A value may be split across appends, as an unfinished line waits, encrypted, for its end. Such a line may have
      1,048,576 characters. A job may add 2000 masks, counting each line and encoding. An output that holds anything
      which the log would mask is dropped. Artifacts and caches are not masked.
  - name: Webhooks
    x-resource: Hook
    description: |
      Calls to your own URL when something happens.

      A repository or an organization can have 100 webhooks. An organization's webhook also gets the events of its
      repositories. `*` stands for all events. A name that is not in this table, such as `discussion`, is stored and
      never sent.

      | Event | Actions |
      |---|---|
      | `push`, `create`, `delete` | None. They are sent for branches and tags, but not for more than three tags or 5,000 branches in one push. A push lists its newest 200 commits, each with up to 500 paths and 4096 characters of its message. |
      | `status` | None. `branches` has up to 10 branches whose tip is the commit. |
      | `repository_ruleset` | `created`, `edited`, `deleted`. For an organization's ruleset, it goes only to the organization's hooks. |
      | `repository_advisory` | `reported`, `published`. `collaborating_teams` is empty. |
      | `security_advisory` (apps only, installed or not) | `published`, `updated`, `withdrawn`, for a reviewed advisory that a repository here has published |
      | `branch_protection_rule` | `created`, `edited`, `deleted`. `authorized_actor_names` leaves out secret teams. |
      | `secret_scanning_alert` | `created`, `resolved`, `reopened`, `assigned`, `unassigned`. No payload holds the secret. |
      | `secret_scanning_alert_location` | `created` |
      | `custom_property` (organizations only) | `created`, `updated`, `deleted` |
      | `custom_property_values` | `updated`, with the values that changed. A new default sends only `custom_property`. |
      | `fork` | None. `forkee` is the new fork. |
      | `check_run` | `created`, `completed`. Its own app also gets `rerequested` and `requested_action`. |
      | `check_suite` | `completed`. Its own app also gets `requested` and `rerequested`. |
      | `star` | `created`, `deleted` |
      | `watch` | `started`, for a star |
      | `public` | None. The repository has become public. |
      | `repository` | `created`, `edited`, `renamed`, `archived`, `unarchived`, `publicized`, `privatized`, `deleted`, `transferred`. The last does not go to the old organization. |
      | `member` | `added`, `edited`, `removed`, for a collaborator |
      | `issues` | `opened`, `edited`, `closed`, `reopened`, `labeled`, `unlabeled`, `assigned`, `unassigned`, `milestoned`, `demilestoned`, `locked`, `unlocked`, `pinned`, `unpinned`, `typed`, `untyped`, `transferred`, `deleted`. Not for pull requests. A change of type is one `typed`. In any payload, an issue's parent and summaries take in only public repositories and those that the payload names. |
      | `sub_issues` | `sub_issue_added`, `sub_issue_removed`, `parent_issue_added`, `parent_issue_removed`. If the other issue is in another private repository, it goes only to hooks that hear that one too. |
      | `issue_dependencies` | `blocked_by_added`, `blocked_by_removed`, `blocking_added`, `blocking_removed`, with the same condition. |
      | `label` | `created`, `edited`, `deleted` |
      | `milestone` | `created`, `edited`, `closed`, `opened`, `deleted` |
      | `issue_comment` | `created`, `edited`, `deleted` |
      | `commit_comment` | `created` |
      | `release` | `created`, `edited`, `published`, `released`, `prereleased`, `unpublished`, `deleted` |
      | `pull_request` | `opened`, `edited`, `closed`, `reopened`, `synchronize`, `ready_for_review`, `converted_to_draft`, `review_requested`, `review_request_removed`, `auto_merge_enabled`, `auto_merge_disabled`, `labeled`, `unlabeled`, `assigned`, `unassigned`, `milestoned`, `demilestoned`, `locked`, `unlocked` |
      | `pull_request_review` | `submitted`, `edited`, `dismissed` |
      | `pull_request_review_comment` | `created`, `edited`, `deleted` |
      | `pull_request_review_thread` | `resolved`, `unresolved` |
      | `code_scanning_alert` | `created`, `appeared_in_branch`, `fixed` and `reopened` for the ref that was scanned, `closed_by_user`, `reopened_by_user` |
      | `dependabot_alert`, in both dialects | `created`, `fixed`, `reintroduced`, `dismissed`, `reopened`, `auto_dismissed`, `auto_reopened` |
      | `workflow_run` | `requested`, `in_progress`, `completed` |
      | `workflow_job` | `waiting`, `queued`, `in_progress`, `completed` |
      | `deployment` | `created` |
      | `deployment_status` | `created`, but not for `inactive` |
      | `deployment_review` (apps only) | `requested`, `approved`, `rejected`. `reviewers` leaves out secret teams. |
      | `deployment_protection_rule` (the rule's app only) | `requested` |
      | `repository_dispatch` (apps only) | The `event_type` |
      | `team` (organizations only) | `created`, `edited`, `deleted`, `added_to_repository`, `removed_from_repository` |
      | `membership` (organizations only) | `added`, `removed`, for a team's member |
      | `organization` (organizations only) | `member_invited`, `member_added`, `member_removed`, `deleted` |
      | `installation` (apps only) | `created`, `deleted`, `suspend`, `unsuspend`. The first two list up to 500 repositories. |
      | `installation_repositories` (apps only) | `added`, `removed`, also when a repository that the installation covers is created, transferred or deleted |

      An app has one webhook. It gets the last two events, and those that it subscribes to from where it is installed.
      To subscribe, it needs one of these permissions:

      | Permission | Events |
      |---|---|
      | `metadata` | `repository`, `public`, `label`, `star`, `watch`, `security_advisory` |
      | `repository_advisories` | `repository_advisory` |
      | `contents` | `push`, `create`, `delete`, `fork` (a private one only if the app is installed on it), `commit_comment`, `release` (a draft needs `write`), `repository_dispatch` |
      | `issues` | `issues`, `sub_issues`, `issue_dependencies`, `milestone`, and `issue_comment` on an issue |
      | `pull_requests` | `pull_request`, the three events of reviews, `milestone`, and `issue_comment` on a pull request |
      | `checks` | `check_run`, `check_suite`. With `write`, it gets those of its own checks without subscribing. |
      | `statuses` | `status` |
      | `secret_scanning_alerts` | `secret_scanning_alert`, `secret_scanning_alert_location` |
      | `security_events` | `code_scanning_alert` |
      | `vulnerability_alerts` | `dependabot_alert` |
      | `actions` | `workflow_run`, `workflow_job` |
      | `deployments` | `deployment`, `deployment_status`, `deployment_review`, `deployment_protection_rule` |
      | `administration` | `branch_protection_rule`, and `repository_ruleset` of a repository |
      | `organization_administration` | `repository_ruleset` of an organization |
      | `organization_custom_properties` | `custom_property`, `custom_property_values` |
      | `members` | `member`, `membership`, `organization`, `team` |

      Seeds and imports send nothing. Nothing is sent either for the memberships and stars that are removed with a
      deleted user, or for the direct grants that are removed with a membership.

      A webhook's secret is encrypted under the master key, and is returned as `********`. Nothing is served at
      `test_url`: the path for a test push ends in `/tests`.

      A delivery has these headers.

      | Header | Holds |
      |---|---|
      | `X-Service-Event` | The event's name. |
      | `X-Service-Delivery` | A UUID, which stays the same when the delivery is repeated. |
      | `X-Service-Hook-ID` | The hook's id. |
      | `X-Service-Hook-Installation-Target-Type`, `-ID` | `repository`, `organization` or, for an app, `integration`, and its id. |
      | `X-Hub-Signature-256`, `X-Hub-Signature` | With a secret: `sha256=` or `sha1=`, and the HMAC of the body in hexadecimal. |

      In the github dialect, these headers have `GitHub` in place of `Service`.

# `npm run spec:index` rewrites this list from each family's paths.yaml.
paths:
  /orgs/{org}/actions/cache/usage:
    $ref: "./actions-caches/paths.yaml#/~1orgs~1{org}~1actions~1cache~1usage"
  /orgs/{org}/actions/cache/usage-by-repository:
    $ref: "./actions-caches/paths.yaml#/~1orgs~1{org}~1actions~1cache~1usage-by-repository"
  /repos/{owner}/{repo}/actions/cache/usage:
    $ref: "./actions-caches/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1cache~1usage"
  /repos/{owner}/{repo}/actions/caches:
    $ref: "./actions-caches/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1caches"
  /repos/{owner}/{repo}/actions/caches/{cache_id}:
    $ref: "./actions-caches/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1caches~1{cache_id}"
  /ext/runner/jobs/{job_id}/cache:
    $ref: "./actions-caches/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1cache"
  /orgs/{org}/actions/permissions:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions"
  /orgs/{org}/actions/permissions/repositories:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1repositories"
  /orgs/{org}/actions/permissions/repositories/{repository_id}:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1repositories~1{repository_id}"
  /orgs/{org}/actions/permissions/self-hosted-runners:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1self-hosted-runners"
  /orgs/{org}/actions/permissions/self-hosted-runners/repositories:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1self-hosted-runners~1repositories"
  /orgs/{org}/actions/permissions/self-hosted-runners/repositories/{repository_id}:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1self-hosted-runners~1repositories~1{repository_id}"
  /orgs/{org}/actions/permissions/selected-actions:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1selected-actions"
  /orgs/{org}/actions/permissions/workflow:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1workflow"
  /orgs/{org}/actions/permissions/artifact-and-log-retention:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1artifact-and-log-retention"
  /orgs/{org}/actions/permissions/fork-pr-contributor-approval:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1fork-pr-contributor-approval"
  /orgs/{org}/actions/permissions/fork-pr-workflows-private-repos:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1permissions~1fork-pr-workflows-private-repos"
  /organizations/{org}/actions/cache/retention-limit:
    $ref: "./actions-policies/paths.yaml#/~1organizations~1{org}~1actions~1cache~1retention-limit"
  /organizations/{org}/actions/cache/storage-limit:
    $ref: "./actions-policies/paths.yaml#/~1organizations~1{org}~1actions~1cache~1storage-limit"
  /orgs/{org}/actions/oidc/customization/sub:
    $ref: "./actions-policies/paths.yaml#/~1orgs~1{org}~1actions~1oidc~1customization~1sub"
  /repos/{owner}/{repo}/actions/permissions:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions"
  /repos/{owner}/{repo}/actions/permissions/selected-actions:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions~1selected-actions"
  /repos/{owner}/{repo}/actions/permissions/workflow:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions~1workflow"
  /repos/{owner}/{repo}/actions/permissions/artifact-and-log-retention:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions~1artifact-and-log-retention"
  /repos/{owner}/{repo}/actions/permissions/fork-pr-contributor-approval:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions~1fork-pr-contributor-approval"
  /repos/{owner}/{repo}/actions/permissions/fork-pr-workflows-private-repos:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions~1fork-pr-workflows-private-repos"
  /repos/{owner}/{repo}/actions/permissions/access:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1permissions~1access"
  /repos/{owner}/{repo}/actions/cache/retention-limit:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1cache~1retention-limit"
  /repos/{owner}/{repo}/actions/cache/storage-limit:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1cache~1storage-limit"
  /repos/{owner}/{repo}/actions/oidc/customization/sub:
    $ref: "./actions-policies/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1oidc~1customization~1sub"
  /advisories:
    $ref: "./advisories/paths.yaml#/~1advisories"
  /advisories/{ghsa_id}:
    $ref: "./advisories/paths.yaml#/~1advisories~1{ghsa_id}"
  /app:
    $ref: "./apps/paths.yaml#/~1app"
  /app/installations:
    $ref: "./apps/paths.yaml#/~1app~1installations"
  /app/installations/{installation_id}:
    $ref: "./apps/paths.yaml#/~1app~1installations~1{installation_id}"
  /app/installations/{installation_id}/suspended:
    $ref: "./apps/paths.yaml#/~1app~1installations~1{installation_id}~1suspended"
  /app/installations/{installation_id}/access_tokens:
    $ref: "./apps/paths.yaml#/~1app~1installations~1{installation_id}~1access_tokens"
  /orgs/{org}/installation:
    $ref: "./apps/paths.yaml#/~1orgs~1{org}~1installation"
  /repos/{owner}/{repo}/installation:
    $ref: "./apps/paths.yaml#/~1repos~1{owner}~1{repo}~1installation"
  /installation/repositories:
    $ref: "./apps/paths.yaml#/~1installation~1repositories"
  /installation/token:
    $ref: "./apps/paths.yaml#/~1installation~1token"
  /users/{username}/installation:
    $ref: "./apps/paths.yaml#/~1users~1{username}~1installation"
  /apps/{app_slug}:
    $ref: "./apps/paths.yaml#/~1apps~1{app_slug}"
  /app-manifests/{code}/conversions:
    $ref: "./apps/paths.yaml#/~1app-manifests~1{code}~1conversions"
  /user/installations:
    $ref: "./apps/paths.yaml#/~1user~1installations"
  /user/installations/{installation_id}/repositories:
    $ref: "./apps/paths.yaml#/~1user~1installations~1{installation_id}~1repositories"
  /user/installations/{installation_id}/repositories/{repository_id}:
    $ref: "./apps/paths.yaml#/~1user~1installations~1{installation_id}~1repositories~1{repository_id}"
  /ext/apps:
    $ref: "./apps/paths.yaml#/~1ext~1apps"
  /ext/apps/{app_slug}:
    $ref: "./apps/paths.yaml#/~1ext~1apps~1{app_slug}"
  /ext/apps/{app_slug}/installations/{username}:
    $ref: "./apps/paths.yaml#/~1ext~1apps~1{app_slug}~1installations~1{username}"
  /ext/oauth-apps:
    $ref: "./apps/paths.yaml#/~1ext~1oauth-apps"
  /ext/oauth-apps/{client_id}:
    $ref: "./apps/paths.yaml#/~1ext~1oauth-apps~1{client_id}"
  /ext/oauth-apps/{client_id}/approvals/{org}:
    $ref: "./apps/paths.yaml#/~1ext~1oauth-apps~1{client_id}~1approvals~1{org}"
  /repos/{owner}/{repo}/tarball/{ref}:
    $ref: "./archives/paths.yaml#/~1repos~1{owner}~1{repo}~1tarball~1{ref}"
  /repos/{owner}/{repo}/zipball/{ref}:
    $ref: "./archives/paths.yaml#/~1repos~1{owner}~1{repo}~1zipball~1{ref}"
  /repos/{owner}/{repo}/actions/artifacts:
    $ref: "./artifacts/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1artifacts"
  /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts:
    $ref: "./artifacts/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1artifacts"
  /repos/{owner}/{repo}/actions/artifacts/{artifact_id}:
    $ref: "./artifacts/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1artifacts~1{artifact_id}"
  /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}:
    $ref: "./artifacts/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1artifacts~1{artifact_id}~1{archive_format}"
  /ext/runner/jobs/{job_id}/artifacts/{artifact_name}:
    $ref: "./artifacts/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1artifacts~1{artifact_name}"
  /repos/{owner}/{repo}/assignees:
    $ref: "./assignees/paths.yaml#/~1repos~1{owner}~1{repo}~1assignees"
  /repos/{owner}/{repo}/assignees/{assignee}:
    $ref: "./assignees/paths.yaml#/~1repos~1{owner}~1{repo}~1assignees~1{assignee}"
  /repos/{owner}/{repo}/issues/{issue_number}/assignees:
    $ref: "./assignees/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1assignees"
  /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}:
    $ref: "./assignees/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1assignees~1{assignee}"
  /orgs/{org}/assistant/billing:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1assistant~1billing"
  /orgs/{org}/assistant/billing/seats:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1assistant~1billing~1seats"
  /orgs/{org}/assistant/billing/selected_users:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1assistant~1billing~1selected_users"
  /orgs/{org}/assistant/billing/selected_teams:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1assistant~1billing~1selected_teams"
  /orgs/{org}/members/{username}/assistant:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1members~1{username}~1assistant"
  /orgs/{org}/assistant/metrics:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1assistant~1metrics"
  /orgs/{org}/team/{team_slug}/assistant/metrics:
    $ref: "./assistant/paths.yaml#/~1orgs~1{org}~1team~1{team_slug}~1assistant~1metrics"
  /ext/orgs/{org}/assistant/activity:
    $ref: "./assistant/paths.yaml#/~1ext~1orgs~1{org}~1assistant~1activity"
  /repos/{owner}/{repo}/autolinks:
    $ref: "./autolinks/paths.yaml#/~1repos~1{owner}~1{repo}~1autolinks"
  /repos/{owner}/{repo}/autolinks/{autolink_id}:
    $ref: "./autolinks/paths.yaml#/~1repos~1{owner}~1{repo}~1autolinks~1{autolink_id}"
  /organizations/{org}/settings/billing/budgets:
    $ref: "./billing/paths.yaml#/~1organizations~1{org}~1settings~1billing~1budgets"
  /ext/organizations/{org}/settings/billing/budgets:
    $ref: "./billing/paths.yaml#/~1ext~1organizations~1{org}~1settings~1billing~1budgets"
  /organizations/{org}/settings/billing/budgets/{budget_id}:
    $ref: "./billing/paths.yaml#/~1organizations~1{org}~1settings~1billing~1budgets~1{budget_id}"
  /organizations/{org}/settings/billing/usage:
    $ref: "./billing/paths.yaml#/~1organizations~1{org}~1settings~1billing~1usage"
  /organizations/{org}/settings/billing/usage/summary:
    $ref: "./billing/paths.yaml#/~1organizations~1{org}~1settings~1billing~1usage~1summary"
  /organizations/{org}/settings/billing/premium_request/usage:
    $ref: "./billing/paths.yaml#/~1organizations~1{org}~1settings~1billing~1premium_request~1usage"
  /users/{username}/settings/billing/usage:
    $ref: "./billing/paths.yaml#/~1users~1{username}~1settings~1billing~1usage"
  /users/{username}/settings/billing/usage/summary:
    $ref: "./billing/paths.yaml#/~1users~1{username}~1settings~1billing~1usage~1summary"
  /users/{username}/settings/billing/premium_request/usage:
    $ref: "./billing/paths.yaml#/~1users~1{username}~1settings~1billing~1premium_request~1usage"
  /ext/billing/usage:
    $ref: "./billing/paths.yaml#/~1ext~1billing~1usage"
  /repos/{owner}/{repo}/branches:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches"
  /repos/{owner}/{repo}/commits/{ref}/branches-where-head:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1branches-where-head"
  /repos/{owner}/{repo}/branches/{branch}:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}"
  /repos/{owner}/{repo}/branches/{branch}/rename:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1rename"
  /repos/{owner}/{repo}/branches/{branch}/protection:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection"
  /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1enforce_admins"
  /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1required_pull_request_reviews"
  /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1required_status_checks"
  /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1required_signatures"
  /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1required_status_checks~1contexts"
  /repos/{owner}/{repo}/branches/{branch}/protection/restrictions:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1restrictions"
  /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1restrictions~1users"
  /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1restrictions~1teams"
  /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps:
    $ref: "./branches/paths.yaml#/~1repos~1{owner}~1{repo}~1branches~1{branch}~1protection~1restrictions~1apps"
  /repos/{owner}/{repo}/check-runs:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-runs"
  /repos/{owner}/{repo}/check-runs/{check_run_id}:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-runs~1{check_run_id}"
  /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-runs~1{check_run_id}~1rerequest"
  /repos/{owner}/{repo}/check-suites:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-suites"
  /repos/{owner}/{repo}/check-suites/preferences:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-suites~1preferences"
  /repos/{owner}/{repo}/check-suites/{check_suite_id}:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-suites~1{check_suite_id}"
  /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-suites~1{check_suite_id}~1check-runs"
  /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1check-suites~1{check_suite_id}~1rerequest"
  /repos/{owner}/{repo}/commits/{ref}/check-runs:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1check-runs"
  /repos/{owner}/{repo}/commits/{ref}/check-suites:
    $ref: "./checks/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1check-suites"
  /repos/{owner}/{repo}/codeowners/errors:
    $ref: "./code-owners/paths.yaml#/~1repos~1{owner}~1{repo}~1codeowners~1errors"
  /repos/{owner}/{repo}/code-scanning/alerts:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1alerts"
  /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1alerts~1{alert_number}"
  /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1alerts~1{alert_number}~1instances"
  /repos/{owner}/{repo}/code-scanning/analyses:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1analyses"
  /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1analyses~1{analysis_id}"
  /repos/{owner}/{repo}/code-scanning/sarifs:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1sarifs"
  /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}:
    $ref: "./code-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1code-scanning~1sarifs~1{sarif_id}"
  /orgs/{org}/code-scanning/alerts:
    $ref: "./code-scanning/paths.yaml#/~1orgs~1{org}~1code-scanning~1alerts"
  /orgs/{org}/code-security/configurations:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations"
  /orgs/{org}/code-security/configurations/defaults:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations~1defaults"
  /orgs/{org}/code-security/configurations/detach:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations~1detach"
  /orgs/{org}/code-security/configurations/{configuration_id}:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations~1{configuration_id}"
  /orgs/{org}/code-security/configurations/{configuration_id}/attach:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations~1{configuration_id}~1attach"
  /orgs/{org}/code-security/configurations/{configuration_id}/defaults:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations~1{configuration_id}~1defaults"
  /orgs/{org}/code-security/configurations/{configuration_id}/repositories:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1code-security~1configurations~1{configuration_id}~1repositories"
  /orgs/{org}/{security_product}/{enablement}:
    $ref: "./code-security/paths.yaml#/~1orgs~1{org}~1{security_product}~1{enablement}"
  /organizations/{org}/dependency-bot/repository-access:
    $ref: "./code-security/paths.yaml#/~1organizations~1{org}~1dependency-bot~1repository-access"
  /organizations/{org}/dependency-bot/repository-access/default-level:
    $ref: "./code-security/paths.yaml#/~1organizations~1{org}~1dependency-bot~1repository-access~1default-level"
  /repos/{owner}/{repo}/vulnerability-alerts:
    $ref: "./code-security/paths.yaml#/~1repos~1{owner}~1{repo}~1vulnerability-alerts"
  /repos/{owner}/{repo}/collaborators:
    $ref: "./collaborators/paths.yaml#/~1repos~1{owner}~1{repo}~1collaborators"
  /repos/{owner}/{repo}/collaborators/{username}:
    $ref: "./collaborators/paths.yaml#/~1repos~1{owner}~1{repo}~1collaborators~1{username}"
  /repos/{owner}/{repo}/collaborators/{username}/permission:
    $ref: "./collaborators/paths.yaml#/~1repos~1{owner}~1{repo}~1collaborators~1{username}~1permission"
  /repos/{owner}/{repo}/invitations:
    $ref: "./collaborators/paths.yaml#/~1repos~1{owner}~1{repo}~1invitations"
  /repos/{owner}/{repo}/invitations/{invitation_id}:
    $ref: "./collaborators/paths.yaml#/~1repos~1{owner}~1{repo}~1invitations~1{invitation_id}"
  /user/repository_invitations:
    $ref: "./collaborators/paths.yaml#/~1user~1repository_invitations"
  /user/repository_invitations/{invitation_id}:
    $ref: "./collaborators/paths.yaml#/~1user~1repository_invitations~1{invitation_id}"
  /repos/{owner}/{repo}/comments:
    $ref: "./commit-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1comments"
  /repos/{owner}/{repo}/comments/{comment_id}:
    $ref: "./commit-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1comments~1{comment_id}"
  /repos/{owner}/{repo}/commits/{ref}/comments:
    $ref: "./commit-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1comments"
  /repos/{owner}/{repo}/comments/{comment_id}/reactions:
    $ref: "./commit-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1comments~1{comment_id}~1reactions"
  /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}:
    $ref: "./commit-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1comments~1{comment_id}~1reactions~1{reaction_id}"
  /licenses:
    $ref: "./community/paths.yaml#/~1licenses"
  /licenses/{license}:
    $ref: "./community/paths.yaml#/~1licenses~1{license}"
  /gitignore/templates:
    $ref: "./community/paths.yaml#/~1gitignore~1templates"
  /gitignore/templates/{name}:
    $ref: "./community/paths.yaml#/~1gitignore~1templates~1{name}"
  /repos/{owner}/{repo}/community/profile:
    $ref: "./community/paths.yaml#/~1repos~1{owner}~1{repo}~1community~1profile"
  /repos/{owner}/{repo}/compare/{basehead}:
    $ref: "./compare/paths.yaml#/~1repos~1{owner}~1{repo}~1compare~1{basehead}"
  /repos/{owner}/{repo}/contents/{path}:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1contents~1{path}"
  /repos/{owner}/{repo}/readme:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1readme"
  /repos/{owner}/{repo}/readme/{dir}:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1readme~1{dir}"
  /repos/{owner}/{repo}/license:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1license"
  /repos/{owner}/{repo}/commits:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1commits"
  /repos/{owner}/{repo}/commits/{ref}:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}"
  /repos/{owner}/{repo}/tags:
    $ref: "./contents/paths.yaml#/~1repos~1{owner}~1{repo}~1tags"
  /repos/{owner}/{repo}/contributors:
    $ref: "./contributors/paths.yaml#/~1repos~1{owner}~1{repo}~1contributors"
  /orgs/{org}/properties/schema:
    $ref: "./custom-properties/paths.yaml#/~1orgs~1{org}~1properties~1schema"
  /orgs/{org}/properties/schema/{custom_property_name}:
    $ref: "./custom-properties/paths.yaml#/~1orgs~1{org}~1properties~1schema~1{custom_property_name}"
  /orgs/{org}/properties/values:
    $ref: "./custom-properties/paths.yaml#/~1orgs~1{org}~1properties~1values"
  /repos/{owner}/{repo}/properties/values:
    $ref: "./custom-properties/paths.yaml#/~1repos~1{owner}~1{repo}~1properties~1values"
  /repos/{owner}/{repo}/dependency-graph/snapshots:
    $ref: "./dependencies/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-graph~1snapshots"
  /repos/{owner}/{repo}/dependency-graph/sbom:
    $ref: "./dependencies/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-graph~1sbom"
  /repos/{owner}/{repo}/dependency-bot/alerts:
    $ref: "./dependencies/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-bot~1alerts"
  /repos/{owner}/{repo}/dependency-bot/alerts/{alert_number}:
    $ref: "./dependencies/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-bot~1alerts~1{alert_number}"
  /orgs/{org}/dependency-bot/alerts:
    $ref: "./dependencies/paths.yaml#/~1orgs~1{org}~1dependency-bot~1alerts"
  /enterprises/{enterprise}/dependency-bot/alerts:
    $ref: "./dependencies/paths.yaml#/~1enterprises~1{enterprise}~1dependency-bot~1alerts"
  /repos/{owner}/{repo}/automated-security-fixes:
    $ref: "./dependencies/paths.yaml#/~1repos~1{owner}~1{repo}~1automated-security-fixes"
  /repos/{owner}/{repo}/deployments:
    $ref: "./deployments/paths.yaml#/~1repos~1{owner}~1{repo}~1deployments"
  /repos/{owner}/{repo}/deployments/{deployment_id}:
    $ref: "./deployments/paths.yaml#/~1repos~1{owner}~1{repo}~1deployments~1{deployment_id}"
  /repos/{owner}/{repo}/deployments/{deployment_id}/statuses:
    $ref: "./deployments/paths.yaml#/~1repos~1{owner}~1{repo}~1deployments~1{deployment_id}~1statuses"
  /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}:
    $ref: "./deployments/paths.yaml#/~1repos~1{owner}~1{repo}~1deployments~1{deployment_id}~1statuses~1{status_id}"
  /ext/users/{username}/emails/{email}/verified:
    $ref: "./emails/paths.yaml#/~1ext~1users~1{username}~1emails~1{email}~1verified"
  /user/email/visibility:
    $ref: "./emails/paths.yaml#/~1user~1email~1visibility"
  /user/emails:
    $ref: "./emails/paths.yaml#/~1user~1emails"
  /user/public_emails:
    $ref: "./emails/paths.yaml#/~1user~1public_emails"
  /enterprises/{enterprise}/actions/permissions:
    $ref: "./enterprise-actions/paths.yaml#/~1enterprises~1{enterprise}~1actions~1permissions"
  /enterprises/{enterprise}/actions/permissions/organizations:
    $ref: "./enterprise-actions/paths.yaml#/~1enterprises~1{enterprise}~1actions~1permissions~1organizations"
  /enterprises/{enterprise}/actions/permissions/organizations/{org_id}:
    $ref: "./enterprise-actions/paths.yaml#/~1enterprises~1{enterprise}~1actions~1permissions~1organizations~1{org_id}"
  /enterprises/{enterprise}/actions/permissions/selected-actions:
    $ref: "./enterprise-actions/paths.yaml#/~1enterprises~1{enterprise}~1actions~1permissions~1selected-actions"
  /enterprises/{enterprise}/enterprise-roles:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles"
  /enterprises/{enterprise}/enterprise-roles/teams/{team_slug}:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1teams~1{team_slug}"
  /enterprises/{enterprise}/enterprise-roles/teams/{team_slug}/{role_id}:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1teams~1{team_slug}~1{role_id}"
  /enterprises/{enterprise}/enterprise-roles/users/{username}:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1users~1{username}"
  /enterprises/{enterprise}/enterprise-roles/users/{username}/{role_id}:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1users~1{username}~1{role_id}"
  /enterprises/{enterprise}/enterprise-roles/{role_id}:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1{role_id}"
  /enterprises/{enterprise}/enterprise-roles/{role_id}/teams:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1{role_id}~1teams"
  /enterprises/{enterprise}/enterprise-roles/{role_id}/users:
    $ref: "./enterprise-roles/paths.yaml#/~1enterprises~1{enterprise}~1enterprise-roles~1{role_id}~1users"
  /ext/enterprises/{enterprise}/roles:
    $ref: "./enterprise-roles/paths.yaml#/~1ext~1enterprises~1{enterprise}~1roles"
  /ext/enterprises/{enterprise}/roles/{role_id}:
    $ref: "./enterprise-roles/paths.yaml#/~1ext~1enterprises~1{enterprise}~1roles~1{role_id}"
  /ext/enterprises:
    $ref: "./enterprises/paths.yaml#/~1ext~1enterprises"
  /ext/enterprises/{enterprise}:
    $ref: "./enterprises/paths.yaml#/~1ext~1enterprises~1{enterprise}"
  /ext/enterprises/{enterprise}/teams:
    $ref: "./enterprises/paths.yaml#/~1ext~1enterprises~1{enterprise}~1teams"
  /ext/enterprises/{enterprise}/teams/{team_slug}:
    $ref: "./enterprises/paths.yaml#/~1ext~1enterprises~1{enterprise}~1teams~1{team_slug}"
  /ext/enterprises/{enterprise}/teams/{team_slug}/members:
    $ref: "./enterprises/paths.yaml#/~1ext~1enterprises~1{enterprise}~1teams~1{team_slug}~1members"
  /ext/enterprises/{enterprise}/teams/{team_slug}/members/{username}:
    $ref: "./enterprises/paths.yaml#/~1ext~1enterprises~1{enterprise}~1teams~1{team_slug}~1members~1{username}"
  /repos/{owner}/{repo}/environments:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments"
  /repos/{owner}/{repo}/environments/{environment_name}:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}"
  /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1deployment-branch-policies"
  /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1deployment-branch-policies~1{branch_policy_id}"
  /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1deployment_protection_rules"
  /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1deployment_protection_rules~1apps"
  /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}:
    $ref: "./environments/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1deployment_protection_rules~1{protection_rule_id}"
  /events:
    $ref: "./events/paths.yaml#/~1events"
  /networks/{owner}/{repo}/events:
    $ref: "./events/paths.yaml#/~1networks~1{owner}~1{repo}~1events"
  /orgs/{org}/events:
    $ref: "./events/paths.yaml#/~1orgs~1{org}~1events"
  /repos/{owner}/{repo}/events:
    $ref: "./events/paths.yaml#/~1repos~1{owner}~1{repo}~1events"
  /users/{username}/events:
    $ref: "./events/paths.yaml#/~1users~1{username}~1events"
  /users/{username}/events/orgs/{org}:
    $ref: "./events/paths.yaml#/~1users~1{username}~1events~1orgs~1{org}"
  /users/{username}/events/public:
    $ref: "./events/paths.yaml#/~1users~1{username}~1events~1public"
  /users/{username}/received_events:
    $ref: "./events/paths.yaml#/~1users~1{username}~1received_events"
  /users/{username}/received_events/public:
    $ref: "./events/paths.yaml#/~1users~1{username}~1received_events~1public"
  /user/followers:
    $ref: "./followers/paths.yaml#/~1user~1followers"
  /user/following:
    $ref: "./followers/paths.yaml#/~1user~1following"
  /user/following/{username}:
    $ref: "./followers/paths.yaml#/~1user~1following~1{username}"
  /users/{username}/followers:
    $ref: "./followers/paths.yaml#/~1users~1{username}~1followers"
  /users/{username}/following:
    $ref: "./followers/paths.yaml#/~1users~1{username}~1following"
  /users/{username}/following/{target_user}:
    $ref: "./followers/paths.yaml#/~1users~1{username}~1following~1{target_user}"
  /gists:
    $ref: "./gists/paths.yaml#/~1gists"
  /gists/public:
    $ref: "./gists/paths.yaml#/~1gists~1public"
  /gists/starred:
    $ref: "./gists/paths.yaml#/~1gists~1starred"
  /users/{username}/gists:
    $ref: "./gists/paths.yaml#/~1users~1{username}~1gists"
  /gists/{gist_id}:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}"
  /gists/{gist_id}/comments:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}~1comments"
  /gists/{gist_id}/comments/{comment_id}:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}~1comments~1{comment_id}"
  /gists/{gist_id}/commits:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}~1commits"
  /gists/{gist_id}/forks:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}~1forks"
  /gists/{gist_id}/star:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}~1star"
  /gists/{gist_id}/{sha}:
    $ref: "./gists/paths.yaml#/~1gists~1{gist_id}~1{sha}"
  /repos/{owner}/{repo}/git/blobs:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1blobs"
  /repos/{owner}/{repo}/git/blobs/{file_sha}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1blobs~1{file_sha}"
  /repos/{owner}/{repo}/git/trees:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1trees"
  /repos/{owner}/{repo}/git/trees/{tree_sha}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1trees~1{tree_sha}"
  /repos/{owner}/{repo}/git/commits:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1commits"
  /repos/{owner}/{repo}/git/commits/{commit_sha}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1commits~1{commit_sha}"
  /repos/{owner}/{repo}/git/tags:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1tags"
  /repos/{owner}/{repo}/git/tags/{tag_sha}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1tags~1{tag_sha}"
  /repos/{owner}/{repo}/git/refs:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1refs"
  /repos/{owner}/{repo}/git/ref/{ref}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1ref~1{ref}"
  /repos/{owner}/{repo}/git/matching-refs/{ref}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1matching-refs~1{ref}"
  /repos/{owner}/{repo}/git/refs/{ref}:
    $ref: "./git-data/paths.yaml#/~1repos~1{owner}~1{repo}~1git~1refs~1{ref}"
  /user/gpg_keys:
    $ref: "./gpg-keys/paths.yaml#/~1user~1gpg_keys"
  /user/gpg_keys/{gpg_key_id}:
    $ref: "./gpg-keys/paths.yaml#/~1user~1gpg_keys~1{gpg_key_id}"
  /users/{username}/gpg_keys:
    $ref: "./gpg-keys/paths.yaml#/~1users~1{username}~1gpg_keys"
  /orgs/{org}/actions/hosted-runners:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners"
  /orgs/{org}/actions/hosted-runners/{hosted_runner_id}:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1{hosted_runner_id}"
  /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups~1{runner_group_id}~1hosted-runners"
  /orgs/{org}/actions/hosted-runners/images/service-owned:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1images~1service-owned"
  /orgs/{org}/actions/hosted-runners/images/partner:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1images~1partner"
  /orgs/{org}/actions/hosted-runners/machine-sizes:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1machine-sizes"
  /orgs/{org}/actions/hosted-runners/platforms:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1platforms"
  /orgs/{org}/actions/hosted-runners/limits:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1limits"
  /orgs/{org}/actions/hosted-runners/images/custom:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1images~1custom"
  /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1images~1custom~1{image_definition_id}"
  /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1images~1custom~1{image_definition_id}~1versions"
  /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}:
    $ref: "./hosted-runners/paths.yaml#/~1orgs~1{org}~1actions~1hosted-runners~1images~1custom~1{image_definition_id}~1versions~1{version}"
  /ext/orgs/{org}/actions/hosted-runners/{hosted_runner_id}/images:
    $ref: "./hosted-runners/paths.yaml#/~1ext~1orgs~1{org}~1actions~1hosted-runners~1{hosted_runner_id}~1images"
  /repos/{owner}/{repo}/issues/comments:
    $ref: "./issue-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1comments"
  /repos/{owner}/{repo}/issues/comments/{comment_id}:
    $ref: "./issue-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1comments~1{comment_id}"
  /repos/{owner}/{repo}/issues/{issue_number}/comments:
    $ref: "./issue-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1comments"
  /repos/{owner}/{repo}/issues/{issue_number}/sub_issues:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1sub_issues"
  /repos/{owner}/{repo}/issues/{issue_number}/sub_issue:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1sub_issue"
  /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1sub_issues~1priority"
  /repos/{owner}/{repo}/issues/{issue_number}/parent:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1parent"
  /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1dependencies~1blocked_by"
  /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1dependencies~1blocked_by~1{issue_id}"
  /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking:
    $ref: "./issue-relations/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1dependencies~1blocking"
  /orgs/{org}/issue-types:
    $ref: "./issue-types/paths.yaml#/~1orgs~1{org}~1issue-types"
  /orgs/{org}/issue-types/{issue_type_id}:
    $ref: "./issue-types/paths.yaml#/~1orgs~1{org}~1issue-types~1{issue_type_id}"
  /repos/{owner}/{repo}/issues:
    $ref: "./issues/paths.yaml#/~1repos~1{owner}~1{repo}~1issues"
  /repos/{owner}/{repo}/issues/{issue_number}:
    $ref: "./issues/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}"
  /repos/{owner}/{repo}/issues/{issue_number}/lock:
    $ref: "./issues/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1lock"
  /issues:
    $ref: "./issues/paths.yaml#/~1issues"
  /user/issues:
    $ref: "./issues/paths.yaml#/~1user~1issues"
  /orgs/{org}/issues:
    $ref: "./issues/paths.yaml#/~1orgs~1{org}~1issues"
  /repos/{owner}/{repo}/labels:
    $ref: "./labels/paths.yaml#/~1repos~1{owner}~1{repo}~1labels"
  /repos/{owner}/{repo}/labels/{name}:
    $ref: "./labels/paths.yaml#/~1repos~1{owner}~1{repo}~1labels~1{name}"
  /repos/{owner}/{repo}/issues/{issue_number}/labels:
    $ref: "./labels/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1labels"
  /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}:
    $ref: "./labels/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1labels~1{name}"
  /repos/{owner}/{repo}/milestones/{milestone_number}/labels:
    $ref: "./labels/paths.yaml#/~1repos~1{owner}~1{repo}~1milestones~1{milestone_number}~1labels"
  /markdown:
    $ref: "./markdown/paths.yaml#/~1markdown"
  /markdown/raw:
    $ref: "./markdown/paths.yaml#/~1markdown~1raw"
  /emojis:
    $ref: "./markdown/paths.yaml#/~1emojis"
  /orgs/{org}/members:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1members"
  /orgs/{org}/members/{username}:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1members~1{username}"
  /orgs/{org}/memberships/{username}:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1memberships~1{username}"
  /orgs/{org}/public_members:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1public_members"
  /orgs/{org}/public_members/{username}:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1public_members~1{username}"
  /orgs/{org}/outside_collaborators:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1outside_collaborators"
  /orgs/{org}/outside_collaborators/{username}:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1outside_collaborators~1{username}"
  /user/memberships/orgs:
    $ref: "./members/paths.yaml#/~1user~1memberships~1orgs"
  /user/memberships/orgs/{org}:
    $ref: "./members/paths.yaml#/~1user~1memberships~1orgs~1{org}"
  /orgs/{org}/invitations:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1invitations"
  /orgs/{org}/invitations/{invitation_id}:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1invitations~1{invitation_id}"
  /orgs/{org}/invitations/{invitation_id}/teams:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1invitations~1{invitation_id}~1teams"
  /orgs/{org}/failed_invitations:
    $ref: "./members/paths.yaml#/~1orgs~1{org}~1failed_invitations"
  /repos/{owner}/{repo}/merges:
    $ref: "./merges/paths.yaml#/~1repos~1{owner}~1{repo}~1merges"
  /repos/{owner}/{repo}/merge-upstream:
    $ref: "./merges/paths.yaml#/~1repos~1{owner}~1{repo}~1merge-upstream"
  /:
    $ref: "./meta/paths.yaml#/~1"
  /meta:
    $ref: "./meta/paths.yaml#/~1meta"
  /versions:
    $ref: "./meta/paths.yaml#/~1versions"
  /zen:
    $ref: "./meta/paths.yaml#/~1zen"
  /orgs/{org}/migrations:
    $ref: "./migrations/paths.yaml#/~1orgs~1{org}~1migrations"
  /orgs/{org}/migrations/{migration_id}:
    $ref: "./migrations/paths.yaml#/~1orgs~1{org}~1migrations~1{migration_id}"
  /orgs/{org}/migrations/{migration_id}/archive:
    $ref: "./migrations/paths.yaml#/~1orgs~1{org}~1migrations~1{migration_id}~1archive"
  /orgs/{org}/migrations/{migration_id}/repositories:
    $ref: "./migrations/paths.yaml#/~1orgs~1{org}~1migrations~1{migration_id}~1repositories"
  /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock:
    $ref: "./migrations/paths.yaml#/~1orgs~1{org}~1migrations~1{migration_id}~1repos~1{repo_name}~1lock"
  /user/migrations:
    $ref: "./migrations/paths.yaml#/~1user~1migrations"
  /user/migrations/{migration_id}:
    $ref: "./migrations/paths.yaml#/~1user~1migrations~1{migration_id}"
  /user/migrations/{migration_id}/archive:
    $ref: "./migrations/paths.yaml#/~1user~1migrations~1{migration_id}~1archive"
  /user/migrations/{migration_id}/repositories:
    $ref: "./migrations/paths.yaml#/~1user~1migrations~1{migration_id}~1repositories"
  /user/migrations/{migration_id}/repos/{repo_name}/lock:
    $ref: "./migrations/paths.yaml#/~1user~1migrations~1{migration_id}~1repos~1{repo_name}~1lock"
  /repos/{owner}/{repo}/milestones:
    $ref: "./milestones/paths.yaml#/~1repos~1{owner}~1{repo}~1milestones"
  /repos/{owner}/{repo}/milestones/{milestone_number}:
    $ref: "./milestones/paths.yaml#/~1repos~1{owner}~1{repo}~1milestones~1{milestone_number}"
  /ext/repos/{owner}/{repo}/notifications:
    $ref: "./notifications/paths.yaml#/~1ext~1repos~1{owner}~1{repo}~1notifications"
  /notifications:
    $ref: "./notifications/paths.yaml#/~1notifications"
  /notifications/threads/{thread_id}:
    $ref: "./notifications/paths.yaml#/~1notifications~1threads~1{thread_id}"
  /notifications/threads/{thread_id}/subscription:
    $ref: "./notifications/paths.yaml#/~1notifications~1threads~1{thread_id}~1subscription"
  /repos/{owner}/{repo}/notifications:
    $ref: "./notifications/paths.yaml#/~1repos~1{owner}~1{repo}~1notifications"
  /orgs/{org}/installations:
    $ref: "./org-settings/paths.yaml#/~1orgs~1{org}~1installations"
  /orgs/{org}/interaction-limits:
    $ref: "./org-settings/paths.yaml#/~1orgs~1{org}~1interaction-limits"
  /orgs/{org}/secret-scanning/pattern-configurations:
    $ref: "./org-settings/paths.yaml#/~1orgs~1{org}~1secret-scanning~1pattern-configurations"
  /orgs/{org}/settings/immutable-releases:
    $ref: "./org-settings/paths.yaml#/~1orgs~1{org}~1settings~1immutable-releases"
  /orgs/{org}/settings/immutable-releases/repositories:
    $ref: "./org-settings/paths.yaml#/~1orgs~1{org}~1settings~1immutable-releases~1repositories"
  /orgs/{org}/settings/immutable-releases/repositories/{repository_id}:
    $ref: "./org-settings/paths.yaml#/~1orgs~1{org}~1settings~1immutable-releases~1repositories~1{repository_id}"
  /orgs/{org}/organization-roles:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles"
  /orgs/{org}/organization-roles/{role_id}:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1{role_id}"
  /orgs/{org}/organization-roles/{role_id}/teams:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1{role_id}~1teams"
  /orgs/{org}/organization-roles/{role_id}/users:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1{role_id}~1users"
  /orgs/{org}/organization-roles/teams/{team_slug}:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1teams~1{team_slug}"
  /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1teams~1{team_slug}~1{role_id}"
  /orgs/{org}/organization-roles/users/{username}:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1users~1{username}"
  /orgs/{org}/organization-roles/users/{username}/{role_id}:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1organization-roles~1users~1{username}~1{role_id}"
  /orgs/{org}/security-managers:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1security-managers"
  /orgs/{org}/security-managers/teams/{team_slug}:
    $ref: "./organization-roles/paths.yaml#/~1orgs~1{org}~1security-managers~1teams~1{team_slug}"
  /organizations:
    $ref: "./organizations/paths.yaml#/~1organizations"
  /orgs/{org}:
    $ref: "./organizations/paths.yaml#/~1orgs~1{org}"
  /admin/organizations:
    $ref: "./organizations/paths.yaml#/~1admin~1organizations"
  /user/orgs:
    $ref: "./organizations/paths.yaml#/~1user~1orgs"
  /users/{username}/orgs:
    $ref: "./organizations/paths.yaml#/~1users~1{username}~1orgs"
  /repos/{owner}/{repo}/pulls/{pull_number}/merge:
    $ref: "./pull-merges/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1merge"
  /repos/{owner}/{repo}/pulls/{pull_number}/update-branch:
    $ref: "./pull-merges/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1update-branch"
  /ext/repos/{owner}/{repo}/pulls/{pull_number}/auto-merge:
    $ref: "./pull-merges/paths.yaml#/~1ext~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1auto-merge"
  /repos/{owner}/{repo}/pulls:
    $ref: "./pulls/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls"
  /repos/{owner}/{repo}/pulls/{pull_number}:
    $ref: "./pulls/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}"
  /repos/{owner}/{repo}/pulls/{pull_number}/files:
    $ref: "./pulls/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1files"
  /repos/{owner}/{repo}/pulls/{pull_number}/commits:
    $ref: "./pulls/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1commits"
  /ext/repos/{owner}/{repo}/pulls/{pull_number}/draft:
    $ref: "./pulls/paths.yaml#/~1ext~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1draft"
  /repos/{owner}/{repo}/commits/{ref}/pulls:
    $ref: "./pulls/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1pulls"
  /rate_limit:
    $ref: "./rate-limit/paths.yaml#/~1rate_limit"
  /repos/{owner}/{repo}/issues/{issue_number}/reactions:
    $ref: "./reactions/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1reactions"
  /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}:
    $ref: "./reactions/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1reactions~1{reaction_id}"
  /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions:
    $ref: "./reactions/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1comments~1{comment_id}~1reactions"
  /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}:
    $ref: "./reactions/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1comments~1{comment_id}~1reactions~1{reaction_id}"
  /repos/{owner}/{repo}/releases:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases"
  /repos/{owner}/{repo}/releases/generate-notes:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1generate-notes"
  /repos/{owner}/{repo}/releases/latest:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1latest"
  /repos/{owner}/{repo}/releases/tags/{tag}:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1tags~1{tag}"
  /repos/{owner}/{repo}/releases/{release_id}:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1{release_id}"
  /repos/{owner}/{repo}/releases/{release_id}/assets:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1{release_id}~1assets"
  /repos/{owner}/{repo}/releases/assets/{asset_id}:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1assets~1{asset_id}"
  /repos/{owner}/{repo}/releases/{release_id}/reactions:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1{release_id}~1reactions"
  /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1releases~1{release_id}~1reactions~1{reaction_id}"
  /repos/{owner}/{repo}/immutable-releases:
    $ref: "./releases/paths.yaml#/~1repos~1{owner}~1{repo}~1immutable-releases"
  /repos/{owner}/{repo}/activity:
    $ref: "./repo-activity/paths.yaml#/~1repos~1{owner}~1{repo}~1activity"
  /repositories:
    $ref: "./repositories/paths.yaml#/~1repositories"
  /repositories/{repository_id}:
    $ref: "./repositories/paths.yaml#/~1repositories~1{repository_id}"
  /user/repos:
    $ref: "./repositories/paths.yaml#/~1user~1repos"
  /users/{username}/repos:
    $ref: "./repositories/paths.yaml#/~1users~1{username}~1repos"
  /orgs/{org}/repos:
    $ref: "./repositories/paths.yaml#/~1orgs~1{org}~1repos"
  /repos/{owner}/{repo}:
    $ref: "./repositories/paths.yaml#/~1repos~1{owner}~1{repo}"
  /repos/{owner}/{repo}/forks:
    $ref: "./repositories/paths.yaml#/~1repos~1{owner}~1{repo}~1forks"
  /repos/{owner}/{repo}/languages:
    $ref: "./repositories/paths.yaml#/~1repos~1{owner}~1{repo}~1languages"
  /repos/{owner}/{repo}/teams:
    $ref: "./repositories/paths.yaml#/~1repos~1{owner}~1{repo}~1teams"
  /repos/{owner}/{repo}/topics:
    $ref: "./repositories/paths.yaml#/~1repos~1{owner}~1{repo}~1topics"
  /repos/{owner}/{repo}/transfer:
    $ref: "./repositories/paths.yaml#/~1repos~1{owner}~1{repo}~1transfer"
  /repos/{owner}/{repo}/security-advisories:
    $ref: "./repository-advisories/paths.yaml#/~1repos~1{owner}~1{repo}~1security-advisories"
  /repos/{owner}/{repo}/security-advisories/reports:
    $ref: "./repository-advisories/paths.yaml#/~1repos~1{owner}~1{repo}~1security-advisories~1reports"
  /repos/{owner}/{repo}/security-advisories/{ghsa_id}:
    $ref: "./repository-advisories/paths.yaml#/~1repos~1{owner}~1{repo}~1security-advisories~1{ghsa_id}"
  /orgs/{org}/security-advisories:
    $ref: "./repository-advisories/paths.yaml#/~1orgs~1{org}~1security-advisories"
  /repos/{owner}/{repo}/private-vulnerability-reporting:
    $ref: "./repository-advisories/paths.yaml#/~1repos~1{owner}~1{repo}~1private-vulnerability-reporting"
  /ext/advisories/{ghsa_id}/review:
    $ref: "./repository-advisories/paths.yaml#/~1ext~1advisories~1{ghsa_id}~1review"
  /repos/{owner}/{repo}/pulls/comments:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1comments"
  /repos/{owner}/{repo}/pulls/comments/{comment_id}:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1comments~1{comment_id}"
  /repos/{owner}/{repo}/pulls/{pull_number}/comments:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1comments"
  /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1comments~1{comment_id}~1replies"
  /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews~1{review_id}~1comments"
  /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1comments~1{comment_id}~1reactions"
  /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}:
    $ref: "./review-comments/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1comments~1{comment_id}~1reactions~1{reaction_id}"
  /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers:
    $ref: "./review-requests/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1requested_reviewers"
  /repos/{owner}/{repo}/pulls/{pull_number}/reviews:
    $ref: "./reviews/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews"
  /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}:
    $ref: "./reviews/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews~1{review_id}"
  /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events:
    $ref: "./reviews/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews~1{review_id}~1events"
  /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals:
    $ref: "./reviews/paths.yaml#/~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1reviews~1{review_id}~1dismissals"
  /ext/repos/{owner}/{repo}/pulls/{pull_number}/threads:
    $ref: "./reviews/paths.yaml#/~1ext~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1threads"
  /ext/repos/{owner}/{repo}/pulls/{pull_number}/threads/{thread_id}/resolved:
    $ref: "./reviews/paths.yaml#/~1ext~1repos~1{owner}~1{repo}~1pulls~1{pull_number}~1threads~1{thread_id}~1resolved"
  /orgs/{org}/rulesets:
    $ref: "./rulesets/paths.yaml#/~1orgs~1{org}~1rulesets"
  /orgs/{org}/rulesets/rule-suites:
    $ref: "./rulesets/paths.yaml#/~1orgs~1{org}~1rulesets~1rule-suites"
  /orgs/{org}/rulesets/rule-suites/{rule_suite_id}:
    $ref: "./rulesets/paths.yaml#/~1orgs~1{org}~1rulesets~1rule-suites~1{rule_suite_id}"
  /orgs/{org}/rulesets/{ruleset_id}:
    $ref: "./rulesets/paths.yaml#/~1orgs~1{org}~1rulesets~1{ruleset_id}"
  /orgs/{org}/rulesets/{ruleset_id}/history:
    $ref: "./rulesets/paths.yaml#/~1orgs~1{org}~1rulesets~1{ruleset_id}~1history"
  /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}:
    $ref: "./rulesets/paths.yaml#/~1orgs~1{org}~1rulesets~1{ruleset_id}~1history~1{version_id}"
  /repos/{owner}/{repo}/rules/branches/{branch}:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rules~1branches~1{branch}"
  /repos/{owner}/{repo}/rulesets:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rulesets"
  /repos/{owner}/{repo}/rulesets/rule-suites:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rulesets~1rule-suites"
  /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rulesets~1rule-suites~1{rule_suite_id}"
  /repos/{owner}/{repo}/rulesets/{ruleset_id}:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rulesets~1{ruleset_id}"
  /repos/{owner}/{repo}/rulesets/{ruleset_id}/history:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rulesets~1{ruleset_id}~1history"
  /repos/{owner}/{repo}/rulesets/{ruleset_id}/history/{version_id}:
    $ref: "./rulesets/paths.yaml#/~1repos~1{owner}~1{repo}~1rulesets~1{ruleset_id}~1history~1{version_id}"
  /repos/{owner}/{repo}/actions/jobs/{job_id}/logs:
    $ref: "./run-logs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1jobs~1{job_id}~1logs"
  /repos/{owner}/{repo}/actions/runs/{run_id}/logs:
    $ref: "./run-logs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1logs"
  /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs:
    $ref: "./run-logs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1attempts~1{attempt_number}~1logs"
  /ext/runner/jobs/{job_id}/logs:
    $ref: "./run-logs/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1logs"
  /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations:
    $ref: "./run-logs/paths.yaml#/~1repos~1{owner}~1{repo}~1check-runs~1{check_run_id}~1annotations"
  /orgs/{org}/actions/runner-groups:
    $ref: "./runner-groups/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups"
  /orgs/{org}/actions/runner-groups/{runner_group_id}:
    $ref: "./runner-groups/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups~1{runner_group_id}"
  /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories:
    $ref: "./runner-groups/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups~1{runner_group_id}~1repositories"
  /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}:
    $ref: "./runner-groups/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups~1{runner_group_id}~1repositories~1{repository_id}"
  /orgs/{org}/actions/runner-groups/{runner_group_id}/runners:
    $ref: "./runner-groups/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups~1{runner_group_id}~1runners"
  /orgs/{org}/actions/runner-groups/{runner_group_id}/runners/{runner_id}:
    $ref: "./runner-groups/paths.yaml#/~1orgs~1{org}~1actions~1runner-groups~1{runner_group_id}~1runners~1{runner_id}"
  /ext/runner/claim:
    $ref: "./runner-protocol/paths.yaml#/~1ext~1runner~1claim"
  /ext/runner/unregister:
    $ref: "./runner-protocol/paths.yaml#/~1ext~1runner~1unregister"
  /ext/runner/jobs/{job_id}/heartbeat:
    $ref: "./runner-protocol/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1heartbeat"
  /ext/runner/jobs/{job_id}/steps/{step_number}:
    $ref: "./runner-protocol/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1steps~1{step_number}"
  /ext/runner/jobs/{job_id}/action:
    $ref: "./runner-protocol/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1action"
  /ext/runner/jobs/{job_id}/finish:
    $ref: "./runner-protocol/paths.yaml#/~1ext~1runner~1jobs~1{job_id}~1finish"
  /orgs/{org}/actions/runners:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners"
  /orgs/{org}/actions/runners/downloads:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1downloads"
  /orgs/{org}/actions/runners/generate-jitconfig:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1generate-jitconfig"
  /orgs/{org}/actions/runners/registration-token:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1registration-token"
  /orgs/{org}/actions/runners/remove-token:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1remove-token"
  /orgs/{org}/actions/runners/{runner_id}:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1{runner_id}"
  /orgs/{org}/actions/runners/{runner_id}/labels:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1{runner_id}~1labels"
  /orgs/{org}/actions/runners/{runner_id}/labels/{name}:
    $ref: "./runners/paths.yaml#/~1orgs~1{org}~1actions~1runners~1{runner_id}~1labels~1{name}"
  /repos/{owner}/{repo}/actions/runners:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners"
  /repos/{owner}/{repo}/actions/runners/downloads:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1downloads"
  /repos/{owner}/{repo}/actions/runners/generate-jitconfig:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1generate-jitconfig"
  /repos/{owner}/{repo}/actions/runners/registration-token:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1registration-token"
  /repos/{owner}/{repo}/actions/runners/remove-token:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1remove-token"
  /repos/{owner}/{repo}/actions/runners/{runner_id}:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1{runner_id}"
  /repos/{owner}/{repo}/actions/runners/{runner_id}/labels:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1{runner_id}~1labels"
  /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}:
    $ref: "./runners/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runners~1{runner_id}~1labels~1{name}"
  /ext/runner/register:
    $ref: "./runners/paths.yaml#/~1ext~1runner~1register"
  /ext/runner/remove:
    $ref: "./runners/paths.yaml#/~1ext~1runner~1remove"
  /repos/{owner}/{repo}/actions/runs:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs"
  /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows~1{workflow_id}~1runs"
  /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows~1{workflow_id}~1dispatches"
  /repos/{owner}/{repo}/actions/runs/{run_id}:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}"
  /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1attempts~1{attempt_number}"
  /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1attempts~1{attempt_number}~1jobs"
  /repos/{owner}/{repo}/actions/runs/{run_id}/jobs:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1jobs"
  /repos/{owner}/{repo}/actions/runs/{run_id}/timing:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1timing"
  /repos/{owner}/{repo}/actions/runs/{run_id}/approve:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1approve"
  /repos/{owner}/{repo}/actions/runs/{run_id}/cancel:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1cancel"
  /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1force-cancel"
  /repos/{owner}/{repo}/actions/runs/{run_id}/rerun:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1rerun"
  /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1rerun-failed-jobs"
  /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1pending_deployments"
  /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1deployment_protection_rule"
  /repos/{owner}/{repo}/actions/runs/{run_id}/approvals:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1runs~1{run_id}~1approvals"
  /repos/{owner}/{repo}/actions/jobs/{job_id}:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1jobs~1{job_id}"
  /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun:
    $ref: "./runs/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1jobs~1{job_id}~1rerun"
  /search/code:
    $ref: "./search/paths.yaml#/~1search~1code"
  /search/issues:
    $ref: "./search/paths.yaml#/~1search~1issues"
  /search/repositories:
    $ref: "./search/paths.yaml#/~1search~1repositories"
  /search/users:
    $ref: "./search/paths.yaml#/~1search~1users"
  /search/commits:
    $ref: "./search/paths.yaml#/~1search~1commits"
  /search/labels:
    $ref: "./search/paths.yaml#/~1search~1labels"
  /search/topics:
    $ref: "./search/paths.yaml#/~1search~1topics"
  /repos/{owner}/{repo}/secret-scanning/alerts:
    $ref: "./secret-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1secret-scanning~1alerts"
  /orgs/{org}/secret-scanning/alerts:
    $ref: "./secret-scanning/paths.yaml#/~1orgs~1{org}~1secret-scanning~1alerts"
  /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}:
    $ref: "./secret-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1secret-scanning~1alerts~1{alert_number}"
  /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations:
    $ref: "./secret-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1secret-scanning~1alerts~1{alert_number}~1locations"
  /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses:
    $ref: "./secret-scanning/paths.yaml#/~1repos~1{owner}~1{repo}~1secret-scanning~1push-protection-bypasses"
  /orgs/{org}/actions/secrets:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1actions~1secrets"
  /orgs/{org}/actions/secrets/public-key:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1actions~1secrets~1public-key"
  /orgs/{org}/actions/secrets/{secret_name}:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1actions~1secrets~1{secret_name}"
  /orgs/{org}/actions/secrets/{secret_name}/repositories:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1actions~1secrets~1{secret_name}~1repositories"
  /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1actions~1secrets~1{secret_name}~1repositories~1{repository_id}"
  /orgs/{org}/dependency-bot/secrets:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1dependency-bot~1secrets"
  /orgs/{org}/dependency-bot/secrets/public-key:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1dependency-bot~1secrets~1public-key"
  /orgs/{org}/dependency-bot/secrets/{secret_name}:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1dependency-bot~1secrets~1{secret_name}"
  /orgs/{org}/dependency-bot/secrets/{secret_name}/repositories:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1dependency-bot~1secrets~1{secret_name}~1repositories"
  /orgs/{org}/dependency-bot/secrets/{secret_name}/repositories/{repository_id}:
    $ref: "./secrets/paths.yaml#/~1orgs~1{org}~1dependency-bot~1secrets~1{secret_name}~1repositories~1{repository_id}"
  /repos/{owner}/{repo}/actions/secrets:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1secrets"
  /repos/{owner}/{repo}/actions/organization-secrets:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1organization-secrets"
  /repos/{owner}/{repo}/actions/secrets/public-key:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1secrets~1public-key"
  /repos/{owner}/{repo}/actions/secrets/{secret_name}:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1secrets~1{secret_name}"
  /repos/{owner}/{repo}/dependency-bot/secrets:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-bot~1secrets"
  /repos/{owner}/{repo}/dependency-bot/secrets/public-key:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-bot~1secrets~1public-key"
  /repos/{owner}/{repo}/dependency-bot/secrets/{secret_name}:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1dependency-bot~1secrets~1{secret_name}"
  /repos/{owner}/{repo}/environments/{environment_name}/secrets:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1secrets"
  /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1secrets~1public-key"
  /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}:
    $ref: "./secrets/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1secrets~1{secret_name}"
  /ext/signing-key:
    $ref: "./signing-key/paths.yaml#/~1ext~1signing-key"
  /admin/keys:
    $ref: "./site-admin/paths.yaml#/~1admin~1keys"
  /admin/keys/{key_ids}:
    $ref: "./site-admin/paths.yaml#/~1admin~1keys~1{key_ids}"
  /ext/keys/{key_id}/uses:
    $ref: "./site-admin/paths.yaml#/~1ext~1keys~1{key_id}~1uses"
  /admin/tokens:
    $ref: "./site-admin/paths.yaml#/~1admin~1tokens"
  /admin/tokens/{token_id}:
    $ref: "./site-admin/paths.yaml#/~1admin~1tokens~1{token_id}"
  /admin/users:
    $ref: "./site-admin/paths.yaml#/~1admin~1users"
  /admin/users/{username}:
    $ref: "./site-admin/paths.yaml#/~1admin~1users~1{username}"
  /admin/users/{username}/authorizations:
    $ref: "./site-admin/paths.yaml#/~1admin~1users~1{username}~1authorizations"
  /users/{username}/suspended:
    $ref: "./site-admin/paths.yaml#/~1users~1{username}~1suspended"
  /users/{username}/site_admin:
    $ref: "./site-admin/paths.yaml#/~1users~1{username}~1site_admin"
  /ext/suspended-forks:
    $ref: "./site-admin/paths.yaml#/~1ext~1suspended-forks"
  /ext/suspended-forks/{fork_id}:
    $ref: "./site-admin/paths.yaml#/~1ext~1suspended-forks~1{fork_id}"
  /ext/suspended-forks/{fork_id}/restore:
    $ref: "./site-admin/paths.yaml#/~1ext~1suspended-forks~1{fork_id}~1restore"
  /user/social_accounts:
    $ref: "./social-accounts/paths.yaml#/~1user~1social_accounts"
  /users/{username}/social_accounts:
    $ref: "./social-accounts/paths.yaml#/~1users~1{username}~1social_accounts"
  /user/keys:
    $ref: "./ssh-keys/paths.yaml#/~1user~1keys"
  /user/keys/{key_id}:
    $ref: "./ssh-keys/paths.yaml#/~1user~1keys~1{key_id}"
  /repos/{owner}/{repo}/keys:
    $ref: "./ssh-keys/paths.yaml#/~1repos~1{owner}~1{repo}~1keys"
  /repos/{owner}/{repo}/keys/{key_id}:
    $ref: "./ssh-keys/paths.yaml#/~1repos~1{owner}~1{repo}~1keys~1{key_id}"
  /users/{username}/keys:
    $ref: "./ssh-keys/paths.yaml#/~1users~1{username}~1keys"
  /user/ssh_signing_keys:
    $ref: "./ssh-keys/paths.yaml#/~1user~1ssh_signing_keys"
  /user/ssh_signing_keys/{ssh_signing_key_id}:
    $ref: "./ssh-keys/paths.yaml#/~1user~1ssh_signing_keys~1{ssh_signing_key_id}"
  /users/{username}/ssh_signing_keys:
    $ref: "./ssh-keys/paths.yaml#/~1users~1{username}~1ssh_signing_keys"
  /repos/{owner}/{repo}/stargazers:
    $ref: "./stars/paths.yaml#/~1repos~1{owner}~1{repo}~1stargazers"
  /user/starred:
    $ref: "./stars/paths.yaml#/~1user~1starred"
  /user/starred/{owner}/{repo}:
    $ref: "./stars/paths.yaml#/~1user~1starred~1{owner}~1{repo}"
  /users/{username}/starred:
    $ref: "./stars/paths.yaml#/~1users~1{username}~1starred"
  /repos/{owner}/{repo}/stats/code_frequency:
    $ref: "./statistics/paths.yaml#/~1repos~1{owner}~1{repo}~1stats~1code_frequency"
  /repos/{owner}/{repo}/stats/commit_activity:
    $ref: "./statistics/paths.yaml#/~1repos~1{owner}~1{repo}~1stats~1commit_activity"
  /repos/{owner}/{repo}/stats/contributors:
    $ref: "./statistics/paths.yaml#/~1repos~1{owner}~1{repo}~1stats~1contributors"
  /repos/{owner}/{repo}/stats/participation:
    $ref: "./statistics/paths.yaml#/~1repos~1{owner}~1{repo}~1stats~1participation"
  /repos/{owner}/{repo}/stats/punch_card:
    $ref: "./statistics/paths.yaml#/~1repos~1{owner}~1{repo}~1stats~1punch_card"
  /repos/{owner}/{repo}/commits/{ref}/status:
    $ref: "./statuses/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1status"
  /repos/{owner}/{repo}/commits/{ref}/statuses:
    $ref: "./statuses/paths.yaml#/~1repos~1{owner}~1{repo}~1commits~1{ref}~1statuses"
  /repos/{owner}/{repo}/statuses/{ref}:
    $ref: "./statuses/paths.yaml#/~1repos~1{owner}~1{repo}~1statuses~1{ref}"
  /orgs/{org}/teams:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams"
  /user/teams:
    $ref: "./teams/paths.yaml#/~1user~1teams"
  /orgs/{org}/teams/{team_slug}:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}"
  /orgs/{org}/teams/{team_slug}/teams:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1teams"
  /orgs/{org}/teams/{team_slug}/members:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1members"
  /orgs/{org}/teams/{team_slug}/members/{username}:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1members~1{username}"
  /orgs/{org}/teams/{team_slug}/memberships/{username}:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1memberships~1{username}"
  /orgs/{org}/teams/{team_slug}/invitations:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1invitations"
  /orgs/{org}/teams/{team_slug}/repos:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1repos"
  /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}:
    $ref: "./teams/paths.yaml#/~1orgs~1{org}~1teams~1{team_slug}~1repos~1{owner}~1{repo}"
  /teams/{team_id}:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}"
  /teams/{team_id}/teams:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1teams"
  /teams/{team_id}/members:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1members"
  /teams/{team_id}/members/{username}:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1members~1{username}"
  /teams/{team_id}/memberships/{username}:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1memberships~1{username}"
  /teams/{team_id}/invitations:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1invitations"
  /teams/{team_id}/repos:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1repos"
  /teams/{team_id}/repos/{owner}/{repo}:
    $ref: "./teams/paths.yaml#/~1teams~1{team_id}~1repos~1{owner}~1{repo}"
  /repos/{owner}/{repo}/generate:
    $ref: "./templates/paths.yaml#/~1repos~1{owner}~1{repo}~1generate"
  /repos/{owner}/{repo}/issues/events:
    $ref: "./timeline/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1events"
  /repos/{owner}/{repo}/issues/events/{event_id}:
    $ref: "./timeline/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1events~1{event_id}"
  /repos/{owner}/{repo}/issues/{issue_number}/events:
    $ref: "./timeline/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1events"
  /repos/{owner}/{repo}/issues/{issue_number}/timeline:
    $ref: "./timeline/paths.yaml#/~1repos~1{owner}~1{repo}~1issues~1{issue_number}~1timeline"
  /orgs/{org}/personal-access-token-requests:
    $ref: "./token-requests/paths.yaml#/~1orgs~1{org}~1personal-access-token-requests"
  /orgs/{org}/personal-access-token-requests/{pat_request_id}:
    $ref: "./token-requests/paths.yaml#/~1orgs~1{org}~1personal-access-token-requests~1{pat_request_id}"
  /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories:
    $ref: "./token-requests/paths.yaml#/~1orgs~1{org}~1personal-access-token-requests~1{pat_request_id}~1repositories"
  /orgs/{org}/personal-access-tokens:
    $ref: "./token-requests/paths.yaml#/~1orgs~1{org}~1personal-access-tokens"
  /orgs/{org}/personal-access-tokens/{pat_id}:
    $ref: "./token-requests/paths.yaml#/~1orgs~1{org}~1personal-access-tokens~1{pat_id}"
  /orgs/{org}/personal-access-tokens/{pat_id}/repositories:
    $ref: "./token-requests/paths.yaml#/~1orgs~1{org}~1personal-access-tokens~1{pat_id}~1repositories"
  /ext/tokens/classic:
    $ref: "./tokens/paths.yaml#/~1ext~1tokens~1classic"
  /ext/tokens/fine-grained:
    $ref: "./tokens/paths.yaml#/~1ext~1tokens~1fine-grained"
  /ext/tokens/workflow:
    $ref: "./tokens/paths.yaml#/~1ext~1tokens~1workflow"
  /ext/tokens/{token_id}:
    $ref: "./tokens/paths.yaml#/~1ext~1tokens~1{token_id}"
  /applications/{client_id}/token:
    $ref: "./tokens/paths.yaml#/~1applications~1{client_id}~1token"
  /applications/{client_id}/token/scoped:
    $ref: "./tokens/paths.yaml#/~1applications~1{client_id}~1token~1scoped"
  /applications/{client_id}/grant:
    $ref: "./tokens/paths.yaml#/~1applications~1{client_id}~1grant"
  /credentials/revoke:
    $ref: "./tokens/paths.yaml#/~1credentials~1revoke"
  /user:
    $ref: "./users/paths.yaml#/~1user"
  /user/{account_id}:
    $ref: "./users/paths.yaml#/~1user~1{account_id}"
  /users:
    $ref: "./users/paths.yaml#/~1users"
  /users/{username}:
    $ref: "./users/paths.yaml#/~1users~1{username}"
  /repos/{owner}/{repo}/actions/variables:
    $ref: "./variables/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1variables"
  /repos/{owner}/{repo}/actions/variables/{name}:
    $ref: "./variables/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1variables~1{name}"
  /repos/{owner}/{repo}/actions/organization-variables:
    $ref: "./variables/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1organization-variables"
  /repos/{owner}/{repo}/environments/{environment_name}/variables:
    $ref: "./variables/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1variables"
  /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}:
    $ref: "./variables/paths.yaml#/~1repos~1{owner}~1{repo}~1environments~1{environment_name}~1variables~1{name}"
  /orgs/{org}/actions/variables:
    $ref: "./variables/paths.yaml#/~1orgs~1{org}~1actions~1variables"
  /orgs/{org}/actions/variables/{name}:
    $ref: "./variables/paths.yaml#/~1orgs~1{org}~1actions~1variables~1{name}"
  /orgs/{org}/actions/variables/{name}/repositories:
    $ref: "./variables/paths.yaml#/~1orgs~1{org}~1actions~1variables~1{name}~1repositories"
  /orgs/{org}/actions/variables/{name}/repositories/{repository_id}:
    $ref: "./variables/paths.yaml#/~1orgs~1{org}~1actions~1variables~1{name}~1repositories~1{repository_id}"
  /repos/{owner}/{repo}/subscribers:
    $ref: "./watching/paths.yaml#/~1repos~1{owner}~1{repo}~1subscribers"
  /repos/{owner}/{repo}/subscription:
    $ref: "./watching/paths.yaml#/~1repos~1{owner}~1{repo}~1subscription"
  /user/subscriptions:
    $ref: "./watching/paths.yaml#/~1user~1subscriptions"
  /users/{username}/subscriptions:
    $ref: "./watching/paths.yaml#/~1users~1{username}~1subscriptions"
  /repos/{owner}/{repo}/hooks:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks"
  /repos/{owner}/{repo}/hooks/{hook_id}:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}"
  /repos/{owner}/{repo}/hooks/{hook_id}/config:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}~1config"
  /repos/{owner}/{repo}/hooks/{hook_id}/tests:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}~1tests"
  /repos/{owner}/{repo}/hooks/{hook_id}/pings:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}~1pings"
  /repos/{owner}/{repo}/hooks/{hook_id}/deliveries:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}~1deliveries"
  /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}~1deliveries~1{delivery_id}"
  /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts:
    $ref: "./webhooks/paths.yaml#/~1repos~1{owner}~1{repo}~1hooks~1{hook_id}~1deliveries~1{delivery_id}~1attempts"
  /orgs/{org}/hooks:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks"
  /orgs/{org}/hooks/{hook_id}:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks~1{hook_id}"
  /orgs/{org}/hooks/{hook_id}/config:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks~1{hook_id}~1config"
  /orgs/{org}/hooks/{hook_id}/pings:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks~1{hook_id}~1pings"
  /orgs/{org}/hooks/{hook_id}/deliveries:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks~1{hook_id}~1deliveries"
  /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks~1{hook_id}~1deliveries~1{delivery_id}"
  /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts:
    $ref: "./webhooks/paths.yaml#/~1orgs~1{org}~1hooks~1{hook_id}~1deliveries~1{delivery_id}~1attempts"
  /app/hook/config:
    $ref: "./webhooks/paths.yaml#/~1app~1hook~1config"
  /app/hook/deliveries:
    $ref: "./webhooks/paths.yaml#/~1app~1hook~1deliveries"
  /app/hook/deliveries/{delivery_id}:
    $ref: "./webhooks/paths.yaml#/~1app~1hook~1deliveries~1{delivery_id}"
  /app/hook/deliveries/{delivery_id}/attempts:
    $ref: "./webhooks/paths.yaml#/~1app~1hook~1deliveries~1{delivery_id}~1attempts"
  /repos/{owner}/{repo}/actions/workflows:
    $ref: "./workflows/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows"
  /repos/{owner}/{repo}/actions/workflows/{workflow_id}:
    $ref: "./workflows/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows~1{workflow_id}"
  /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable:
    $ref: "./workflows/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows~1{workflow_id}~1disable"
  /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable:
    $ref: "./workflows/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows~1{workflow_id}~1enable"
  /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing:
    $ref: "./workflows/paths.yaml#/~1repos~1{owner}~1{repo}~1actions~1workflows~1{workflow_id}~1timing"
  /repos/{owner}/{repo}/dispatches:
    $ref: "./workflows/paths.yaml#/~1repos~1{owner}~1{repo}~1dispatches"
