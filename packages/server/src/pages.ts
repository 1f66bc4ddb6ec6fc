import { cacheFiles } from "./features/actions-caches/download.ts";
import { artifactZips } from "./features/artifacts/download.ts";
import { archivePage } from "./features/exports/download.ts";
import { gitPages } from "./features/git-transport/pages.ts";
import { graphqlPages } from "./features/graphql/endpoint.ts";
import { largeFilePages } from "./features/large-files/pages.ts";
import { oauthPages } from "./features/oauth/pages.ts";
import { jobLogs, runLogs } from "./features/run-logs/downloads.ts";
import { downloadPage } from "./http/downloads.ts";
import type { Page } from "./http/router.ts";

const downloads = [archivePage, ...[artifactZips, cacheFiles, jobLogs, runLogs].map(downloadPage)];

export const pages: Page[] = [...oauthPages, ...downloads, ...graphqlPages, ...gitPages, ...largeFilePages];
