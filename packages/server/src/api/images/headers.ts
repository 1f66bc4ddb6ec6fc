/** Whatever the answer holds, a browser must not run it on this origin. */
export const inertHeaders = {
  "X-Content-Type-Options": "nosniff",
  "Content-Security-Policy": "default-src 'none'; sandbox",
};

export const svgResponse = (svg: string, headers: Record<string, string> = {}): Response =>
  new Response(svg, { headers: { ...inertHeaders, "Content-Type": "image/svg+xml; charset=utf-8", ...headers } });
