const spelling =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(?: ?(?:Z|UTC)| ?([ +-])(\d\d)(?::?(\d\d))?)?)?$/i;

export interface SpeltTime {
  /** Its first instant, as RFC 3339 has it. The day may be one that the calendar lacks. */
  start: string;
  /** How long it lasts: a day, a minute or a second, by the last part that was written. */
  seconds: number;
}

/**
 * Reads any usual spelling of an ISO 8601 date or time. Without an offset it is UTC. A space before the offset is a
 * plus, which is what an unescaped one becomes in a query.
 */
export function readTime(text: string): SpeltTime | undefined {
  const [, date, minutes, seconds, sign, hours, rest = "00"] = spelling.exec(text) ?? [];
  if (!date) return undefined;
  const offset = sign ? `${sign === "-" ? "-" : "+"}${hours}:${rest}` : "Z";
  return {
    start: `${date}T${minutes ?? "00:00"}${seconds ?? ":00"}${offset}`,
    seconds: seconds ? 1 : minutes ? 60 : 86_400,
  };
}

/** A date or a time as RFC 3339 has it. Other text is returned as it is. */
export const respellTime = (text: string): string => readTime(text)?.start ?? text;
