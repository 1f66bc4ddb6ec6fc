import { contenders, serverNames } from "./contenders/index.ts";
import { figure } from "./report.ts";
import type { ServerResult } from "./results.ts";
import { workloadNames, workloads } from "./workloads.ts";

/** Okabe and Ito's palette, which holds up under colour blindness. */
const colours = ["#0072b2", "#d55e00", "#999999", "#e69f00", "#cc79a7", "#56b4e9", "#009e73"];
const [left, width, barHeight, gap, top] = [190, 860, 12, 14, 84];
const ticks = [10, 100, 1000, 10_000, 100_000];

const x = (microseconds: number): number => Math.round(left + 150 * Math.max(0, Math.log10(microseconds / 10)));
const text = (at: number, y: number, words: string, attributes = ""): string =>
  `<text x="${at}" y="${y}" ${attributes}>${words}</text>`;

/** CPU per request, for servers on the same size of data, as SVG. */
export function chart(servers: ServerResult[]): string {
  const run = workloadNames.filter((name) => servers[0]?.workloads[name]);
  const groupHeight = servers.length * barHeight + gap;
  const bottom = top + run.length * groupHeight;
  const fillOf = ({ server }: ServerResult): string => `fill="${colours[serverNames.indexOf(server)]}"`;
  const title = `CPU µs per request at ${figure(servers[0]?.size ?? 0)} repositories. Shorter is better; the scale is logarithmic.`;

  const legend = servers.map((server, index) => {
    const [at, y] = [left + (index % 4) * 160, 32 + Math.floor(index / 4) * 16];
    const mark = `<rect x="${at}" y="${y}" width="10" height="10" ${fillOf(server)}/>`;
    return mark + text(at + 14, y + 9, contenders[server.server].title);
  });
  const grid = ticks.map(
    (tick) =>
      `<path d="M${x(tick)} ${top - 4}V${bottom}" stroke="#ddd"/>${text(x(tick), top - 8, figure(tick), 'text-anchor="middle"')}`,
  );
  const groups = run.flatMap((name, group) => [
    text(left - 8, top + (group + 0.5) * groupHeight, workloads[name].title, 'text-anchor="end" font-size="13"'),
    ...servers.map((server, index) => {
      const { median = 0 } = server.workloads[name]?.cpuMicroseconds ?? {};
      const y = top + group * groupHeight + index * barHeight;
      const bar = `<rect x="${left}" y="${y}" width="${x(median) - left}" height="${barHeight - 2}" ${fillOf(server)}/>`;
      return bar + text(x(median) + 4, y + 9, figure(median));
    }),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${bottom}" font-family="sans-serif" font-size="11">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(12, 20, title, 'font-size="14"'),
    ...legend,
    ...grid,
    ...groups,
    "</svg>\n",
  ].join("\n");
}
