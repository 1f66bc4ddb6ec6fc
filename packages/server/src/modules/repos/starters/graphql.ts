import type { Schemas } from "@forgeline/contract";
import { type Nodes, nodeType, type Resolvers } from "../../../kernel/graphql/index.ts";
import type { View } from "../../../kernel/http/view.ts";
import { knownSpdxIds, unknownLicense } from "../licenses.ts";
import { presentLicense } from "../presenters.ts";
import type { LicenseText } from "./license-texts.ts";

type License = Schemas["License"];

declare module "@forgeline/contract/graphql" {
  interface Sources {
    License: License;
  }
}

const licenseByKey = (key: string, view: View): License | undefined =>
  knownSpdxIds.map((id) => presentLicense(id, view)).find((each) => each.key === key.toLowerCase());

const textOf = async ({ key }: License): Promise<LicenseText | undefined> =>
  (await import("./license-texts.ts")).findLicenseText(key);

export const nodes = {
  License: nodeType("L", ["string"], async ({ view }, key) => licenseByKey(key, view)),
} satisfies Nodes;

export const resolvers = {
  Query: {
    license: (_, { key }, { view }) => licenseByKey(key, view),
    licenses: async (_, __, { view }) =>
      (await import("./license-texts.ts")).licenseTexts.flatMap(({ id, hidden }) =>
        hidden ? [] : presentLicense(id, view),
      ),
  },
  Repository: {
    licenseInfo: ({ license }, _, { view }) => (license === null ? null : presentLicense(license, view)),
  },
  License: {
    id: ({ node_id }) => node_id,
    spdxId: ({ spdx_id }) => spdx_id,
    url: ({ html_url }) => html_url,
    pseudoLicense: ({ spdx_id }) => spdx_id === unknownLicense,
    nickname: async (license) => (await textOf(license))?.nickname,
    description: async (license) => (await textOf(license))?.description,
    implementation: async (license) => (await textOf(license))?.how,
    body: async (license) => (await textOf(license))?.body ?? "",
    featured: async (license) => (await textOf(license))?.featured ?? false,
    hidden: async (license) => (await textOf(license))?.hidden ?? true,
  },
} satisfies Resolvers;
