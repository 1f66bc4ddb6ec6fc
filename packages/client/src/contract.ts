// The only import of the contract. The build puts the generated types in this file's place.
export type { components, paths } from "@forgeline/contract/types";
