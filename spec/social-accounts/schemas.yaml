SocialAccount:
  type: object
  required: [provider, url]
  properties:
    provider:
      type: string
      description: Recognized from the URL alone. It is `generic` for any other site.
      enum: [bluesky, facebook, instagram, linkedin, mastodon, npm, reddit, threads, twitch, twitter, youtube, generic]
    url: { type: string, description: As it was sent. }

SocialAccountUrls:
  type: object
  required: [account_urls]
  properties:
    account_urls:
      type: array
      description: Whole http or https URLs, without credentials.
      minItems: 1
      maxItems: 100
      items: { type: string, maxLength: 255 }
