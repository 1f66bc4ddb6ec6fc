// The types of secret. Their names are stored in alerts and settings: never change one.

const providerPatterns = {
  anthropic_api_key: "Anthropic API Key",
  aws_access_key_id: "Amazon AWS Access Key ID",
  aws_secret_access_key: "Amazon AWS Secret Access Key",
  forgeline_runner_token: "Forgeline Runner Token",
  github_app_installation_access_token: "GitHub App Installation Access Token",
  github_oauth_access_token: "GitHub OAuth Access Token",
  github_personal_access_token: "GitHub Personal Access Token",
  github_refresh_token: "GitHub Refresh Token",
  google_cloud_service_account_credentials: "Google Cloud Service Account Credentials",
  linear_api_key: "Linear API Key",
  npm_access_token: "npm Access Token",
  onepassword_service_account_token: "1Password Service Account Token",
  openai_api_key: "OpenAI API Key",
  private_key: "Private Key",
  sendgrid_api_key: "SendGrid API Key",
  shopify_access_token: "Shopify Access Token",
  slack_api_token: "Slack API Token",
  slack_incoming_webhook_url: "Slack Incoming Webhook URL",
};

/** These often match what is no secret, so a repository has to ask for them. */
const nonProviderPatterns = {
  http_basic_authentication_url: "HTTP Basic Authentication URL",
  mongodb_connection_string: "MongoDB Connection String",
  mysql_connection_url: "MySQL Connection URL",
  postgres_connection_string: "Postgres Connection String",
};

export type SecretType = keyof typeof providerPatterns | keyof typeof nonProviderPatterns;

const displayNames: Record<SecretType, string> = { ...providerPatterns, ...nonProviderPatterns };

/** What a repository is scanned for. Each includes the ones below it. They are stored. */
export const scanScope = { none: 0, providers: 1, all: 2 } as const;

export const typesAt = (scope: number): SecretType[] =>
  Object.keys(scope === scanScope.all ? displayNames : providerPatterns) as SecretType[];

export const displayNameOf = (type: SecretType): string => displayNames[type];
export const isProtectedByDefault = (type: SecretType): boolean => type in providerPatterns;

/** The name in an organization's settings and in a bypass. */
export const tokenTypeOf = (type: SecretType): string => type.toUpperCase();

export const patternOfTokenType = (tokenType: string): SecretType | undefined =>
  typesAt(scanScope.all).find((type) => tokenTypeOf(type) === tokenType);
