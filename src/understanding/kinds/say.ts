const MONTH_NAMES = "January February March April May June July August September October November December".split(" ");

function sayOrdinal(number: number): string {
  const teen = number % 100 >= 11 && number % 100 <= 13;
  return `${number}${(!teen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

function sayDate(value: string): string {
  const match = /^(0[1-9]|1[0-2])-(\d\d)$/.exec(value);
  return match ? `${MONTH_NAMES[Number(match[1]) - 1]} ${sayOrdinal(Number(match[2]))}` : value;
}

function sayTime(value: string): string {
  const match = /^(\d\d):(\d\d)$/.exec(value);
  if (!match) return value;
  if (value === "12:00") return "noon";
  if (value === "00:00") return "midnight";
  const hour = Number(match[1]);
  return `${hour % 12 || 12}${match[2] === "00" ? "" : `:${match[2]}`} ${hour < 12 ? "a.m." : "p.m."}`;
}

/** A value as one would say it, in words that `markMentions` reads back. Other values stay as they are. */
export function inWords(kind: string, value: string): string {
  if (kind === "date") return sayDate(value);
  if (kind === "time") return sayTime(value);
  if (!/^\d+(?:\.\d+)?$/.test(value)) return value;
  if (kind === "money") return `$${value.includes(".") ? Number(value).toFixed(2) : value}`;
  return kind === "ordinal" ? sayOrdinal(Number(value)) : value;
}
