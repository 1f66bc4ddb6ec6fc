Ada:
  login: ada
  id: 1
  node_id: U_kgAB
  avatar_url: https://forge.example/avatars/u/1
  avatar_id: ""
  html_url: https://forge.example/ada
  url: https://forge.example/users/ada
  followers_url: https://forge.example/users/ada/followers
  following_url: https://forge.example/users/ada/following{/other_user}
  gists_url: https://forge.example/users/ada/gists{/gist_id}
  starred_url: https://forge.example/users/ada/starred{/owner}{/repo}
  subscriptions_url: https://forge.example/users/ada/subscriptions
  organizations_url: https://forge.example/users/ada/orgs
  repos_url: https://forge.example/users/ada/repos
  events_url: https://forge.example/users/ada/events{/privacy}
  received_events_url: https://forge.example/users/ada/received_events
  type: User
  user_view_type: public
  site_admin: true

Bo:
  login: bo
  id: 2
  node_id: U_kgAC
  avatar_url: https://forge.example/avatars/u/2
  avatar_id: ""
  html_url: https://forge.example/bo
  url: https://forge.example/users/bo
  followers_url: https://forge.example/users/bo/followers
  following_url: https://forge.example/users/bo/following{/other_user}
  gists_url: https://forge.example/users/bo/gists{/gist_id}
  starred_url: https://forge.example/users/bo/starred{/owner}{/repo}
  subscriptions_url: https://forge.example/users/bo/subscriptions
  organizations_url: https://forge.example/users/bo/orgs
  repos_url: https://forge.example/users/bo/repos
  events_url: https://forge.example/users/bo/events{/privacy}
  received_events_url: https://forge.example/users/bo/received_events
  type: User
  user_view_type: public
  site_admin: false

Cy:
  login: cy
  id: 3
  node_id: U_kgAD
  avatar_url: https://forge.example/avatars/u/3
  avatar_id: ""
  html_url: https://forge.example/cy
  url: https://forge.example/users/cy
  followers_url: https://forge.example/users/cy/followers
  following_url: https://forge.example/users/cy/following{/other_user}
  gists_url: https://forge.example/users/cy/gists{/gist_id}
  starred_url: https://forge.example/users/cy/starred{/owner}{/repo}
  subscriptions_url: https://forge.example/users/cy/subscriptions
  organizations_url: https://forge.example/users/cy/orgs
  repos_url: https://forge.example/users/cy/repos
  events_url: https://forge.example/users/cy/events{/privacy}
  received_events_url: https://forge.example/users/cy/received_events
  type: User
  user_view_type: public
  site_admin: false

Dee:
  login: dee
  id: 4
  node_id: U_kgAE
  avatar_url: https://forge.example/avatars/u/4
  avatar_id: ""
  html_url: https://forge.example/dee
  url: https://forge.example/users/dee
  followers_url: https://forge.example/users/dee/followers
  following_url: https://forge.example/users/dee/following{/other_user}
  gists_url: https://forge.example/users/dee/gists{/gist_id}
  starred_url: https://forge.example/users/dee/starred{/owner}{/repo}
  subscriptions_url: https://forge.example/users/dee/subscriptions
  organizations_url: https://forge.example/users/dee/orgs
  repos_url: https://forge.example/users/dee/repos
  events_url: https://forge.example/users/dee/events{/privacy}
  received_events_url: https://forge.example/users/dee/received_events
  type: User
  user_view_type: public
  site_admin: false

Acme:
  login: acme
  id: 5
  node_id: O_kgAF
  avatar_url: https://forge.example/avatars/u/5
  avatar_id: ""
  html_url: https://forge.example/acme
  url: https://forge.example/users/acme
  followers_url: https://forge.example/users/acme/followers
  following_url: https://forge.example/users/acme/following{/other_user}
  gists_url: https://forge.example/users/acme/gists{/gist_id}
  starred_url: https://forge.example/users/acme/starred{/owner}{/repo}
  subscriptions_url: https://forge.example/users/acme/subscriptions
  organizations_url: https://forge.example/users/acme/orgs
  repos_url: https://forge.example/users/acme/repos
  events_url: https://forge.example/users/acme/events{/privacy}
  received_events_url: https://forge.example/users/acme/received_events
  type: Organization
  user_view_type: public
  site_admin: false

BoProfile:
  $ref: "#/Bo"
  name: Bo Example
  company: Acme
  blog: https://bo.example
  location: Lisbon
  email: bo@example.com
  hireable: null
  bio: Keeps the widgets spinning.
  twitter_username: null
  public_repos: 2
  public_gists: 0
  followers: 2
  following: 2
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"

AdaPrivateProfile:
  $ref: "#/Ada"
  name: Ada Example
  company: Acme
  blog: ""
  location: London
  email: ada@example.com
  hireable: null
  bio: null
  twitter_username: null
  public_repos: 0
  public_gists: 0
  followers: 2
  following: 2
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"
  private_gists: 0
  total_private_repos: 0
  owned_private_repos: 0
  disk_usage: 0
  collaborators: 0
  two_factor_authentication: false
