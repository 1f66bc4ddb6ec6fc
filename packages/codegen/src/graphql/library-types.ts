// The generated resolver types name these, and the contract package does not depend on the library.
export type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from "graphql";
