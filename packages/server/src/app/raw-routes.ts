import {
  assetRoutes,
  badgeRoutes,
  gistFileRoutes,
  pullTextRoute,
  repoDownloadRoutes,
} from "../api/downloads/routes.ts";
import { lfsRoutes } from "../api/git-http/lfs/routes.ts";
import { gitRoutes } from "../api/git-http/routes.ts";
import { graphqlRoutes } from "../api/graphql/endpoint.ts";
import { imageRoutes } from "../api/images/routes.ts";
import { jobServiceRoutes } from "../api/job-services/routes.ts";
import { oauthRoutes } from "../api/oauth/routes.ts";
import type { RawRoute } from "../kernel/http/call.ts";
import { downloadRoute } from "../kernel/http/downloads.ts";
import {
  actionTarballs,
  artifactZips,
  cacheFiles,
  jobLogs,
  runLogs,
  unzippedArtifacts,
} from "../modules/actions/index.ts";
import { archiveRoute } from "../modules/exports/index.ts";
import { assetFiles } from "../modules/releases/index.ts";
import { loadGraphqlParts } from "./graphql-parts.ts";

const downloads = [
  archiveRoute,
  ...repoDownloadRoutes,
  ...assetRoutes,
  ...badgeRoutes,
  ...gistFileRoutes,
  ...[actionTarballs, artifactZips, assetFiles, cacheFiles, jobLogs, runLogs, unzippedArtifacts].map(downloadRoute),
  pullTextRoute,
];

export const rawRoutes: RawRoute[] = [
  {
    method: "get",
    path: "/-/assets/:file{[a-z-]+\\.[0-9a-f]+\\.(?:css|js|svg)}",
    serve: async (call) => (await import("../api/web/assets.ts")).serveAsset(call),
  },
  ...imageRoutes,
  ...oauthRoutes,
  ...jobServiceRoutes,
  ...downloads,
  ...graphqlRoutes(loadGraphqlParts),
  ...gitRoutes,
  ...lfsRoutes,
];
