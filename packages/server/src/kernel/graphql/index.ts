// All that a module's resolvers need. docs/contract.md walks through adding a field. Nothing here loads the GraphQL library.

export { Connection, listConnection, maxPageSize, type PageArguments, windowOf } from "./connection.ts";
export { type GraphqlContext, nodeWith, resolved, type Typed, typed } from "./context.ts";
export {
  batchedConnection,
  byNumber,
  byText,
  containing,
  type Listing,
  queryConnection,
  type SortKey,
} from "./keyset.ts";
export { groupLoader, type Loader, loader, rowLoader } from "./loaders.ts";
export { type MutationContext, mutation } from "./mutation.ts";
export { repoKeyLoader } from "./repo-keys.ts";
export { locatedAt, lower, type Nodes, type NodeType, nodeType, type Resolvers, upper } from "./resolvers.ts";
export { sliceConnection } from "./slices.ts";
