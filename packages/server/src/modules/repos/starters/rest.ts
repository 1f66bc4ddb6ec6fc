import { found } from "../../../kernel/errors.ts";
import { type Handler, pageReply } from "../../../kernel/http/handler.ts";
import { pageOfList } from "../../../platform/db/paging.ts";
import { presentLicense } from "../presenters.ts";
import { findIgnoreTemplate, ignoreTemplates } from "./ignore-templates.ts";
import { findLicenseText, licenseTexts } from "./license-texts.ts";

export const listLicenses: Handler<"listLicenses"> = ({ query, page, view }) => {
  const listed = licenseTexts.filter(({ hidden, featured }) => (query.featured ? featured : !hidden));
  return pageReply(pageOfList(listed, page), view, ({ id }) => presentLicense(id, view));
};

export const getLicense: Handler<"getLicense"> = ({ params, view }) => {
  const { id, description, how, permissions, conditions, limitations, body, featured } = found(
    findLicenseText(params.license),
  );
  const details = { description, implementation: how, permissions, conditions, limitations, body, featured };
  return { status: 200, body: { ...presentLicense(id, view), ...details } };
};

export const listIgnoreTemplates: Handler<"listIgnoreTemplates"> = () => ({
  status: 200,
  body: ignoreTemplates.map(({ name }) => name),
});

export const getIgnoreTemplate: Handler<"getIgnoreTemplate"> = ({ params, variant }) => {
  const template = found(findIgnoreTemplate(params.name));
  return variant === "raw" ? { status: 200, variant, body: template.source } : { status: 200, body: template };
};
