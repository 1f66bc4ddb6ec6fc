const spelling =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(?: ?(?:Z|UTC)| ?([ +-])(\d\d)(?::?(\d\d))?)?)?$/i;

/**
 * Any usual spelling of an ISO 8601 date or time, as RFC 3339 has it. Without an offset it is UTC. A space before the
 * offset is a plus, which is what an unescaped one becomes in a query. Other text is returned as it is.
 */
export function respellTime(text: string): string {
  return text.replace(spelling, (_, date, minutes = "00:00", seconds = ":00", sign, hours, rest = "00") => {
    const offset = sign ? `${sign === "-" ? "-" : "+"}${hours}:${rest}` : "Z";
    return `${date}T${minutes}${seconds}${offset}`;
  });
}
