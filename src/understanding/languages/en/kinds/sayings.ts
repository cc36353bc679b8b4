import { twoDigits } from "../../../kinds/calendar/days.ts";
import type { Sayings } from "../../../kinds/grammar-kinds.ts";
import { forEachWord } from "../../../text/words.ts";

// Intl has no ordinal dates, and its first formatter takes longer to make than a dialogue takes to start.
const MONTHS = "January February March April May June July August September October November December".split(" ");
const UNITS = ["year", "month", "day", "hour", "minute", "second"];
const CURRENCIES: Readonly<Record<string, string>> = {
  GB: "GBP",
  IE: "EUR",
  CA: "CAD",
  AU: "AUD",
  NZ: "NZD",
  IN: "INR",
  ZA: "ZAR",
};

function ordinal(number: number): string {
  const isTeen = number % 100 >= 11 && number % 100 <= 13;
  return `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

function clock(hour: number, minutes: number): string {
  if (minutes === 0 && hour % 12 === 0) return hour === 0 ? "midnight" : "noon";
  return `${hour % 12 || 12}${minutes === 0 ? "" : `:${twoDigits(minutes)}`} ${hour < 12 ? "a.m." : "p.m."}`;
}

export function sayings(region: string, isMonthFirst: boolean): Sayings {
  const formatOf = forEachWord(
    (currency) =>
      new Intl.NumberFormat(`en-${region}`, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }),
  );
  return {
    date(date, month, year) {
      if (isMonthFirst) return `${MONTHS[month - 1]} ${ordinal(date)}${year ? `, ${year}` : ""}`;
      return `${ordinal(date)} ${MONTHS[month - 1]}${year ? ` ${year}` : ""}`;
    },
    time: (hour, minutes, bound) => (bound ? `${bound} ` : "") + clock(hour, minutes),
    duration(fields) {
      const parts = fields.flatMap((count, i) => (count > 0 ? `${count} ${UNITS[i]}${count === 1 ? "" : "s"}` : []));
      return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : (parts[0] ?? "0 minutes");
    },
    number: String,
    ordinal,
    currency: CURRENCIES[region] ?? "USD",
    money(amount, currency) {
      const isPlain = currency === "USD" && region === "US" && Number.isInteger(amount) && amount >= 0 && amount < 1000;
      return isPlain ? `$${amount}` : formatOf(currency).format(amount);
    },
  };
}
