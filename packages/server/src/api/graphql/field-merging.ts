import { type GraphQLError, OverlappingFieldsCanBeMergedRule, type ValidationRule } from "graphql";

const isOnlyAboutTypes = ({ message }: GraphQLError): boolean =>
  message.includes("return conflicting types") && !/are different fields|have differing arguments/.test(message);

/**
 * The specification's rule, less its demand that one key has one type in all fragments. GitHub does not enforce that,
 * and clients rely on it: semantic-release asks for `state` on both `Issue` and `PullRequest`.
 */
export const FieldsCanBeMergedRule: ValidationRule = (context) =>
  OverlappingFieldsCanBeMergedRule(
    Object.assign(Object.create(context), {
      reportError: (error: GraphQLError) => isOnlyAboutTypes(error) || context.reportError(error),
    }),
  );
