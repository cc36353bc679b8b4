import { twoDigits } from "../../../kinds/calendar/days.ts";
import type { Sayings } from "../../../kinds/grammar-kinds.ts";
import { capitalised } from "../../../wording/template.ts";
import { MONTHS } from "./dates/months.ts";

const UNITS = ["Jahr Jahre", "Monat Monate", "Tag Tage", "Stunde Stunden", "Minute Minuten", "Sekunde Sekunden"];
const BOUNDS = { before: "vor ", after: "nach " };

export function sayings(region: string): Sayings {
  const isSwiss = region === "CH" || region === "LI";
  const monthName = (month: number) => (month === 1 && region === "AT" ? "jänner" : MONTHS[month - 1].split("|")[0]);
  return {
    date: (date, month, year) => `${date}. ${capitalised(monthName(month))}${year ? ` ${year}` : ""}`,
    time: (hour, minutes, bound) =>
      `${bound ? BOUNDS[bound] : ""}${hour}${minutes ? `:${twoDigits(minutes)}` : ""} Uhr`,
    duration(fields) {
      const parts = fields.flatMap((count, i) => (count ? `${count} ${UNITS[i].split(" ")[count === 1 ? 0 : 1]}` : []));
      return parts.join(", ").replace(/, (?!.*,)/, " und ") || "0 Minuten";
    },
    number: (number) => String(number).replace(".", isSwiss ? "." : ","),
    ordinal: (number) => `${number}.`,
    currency: isSwiss ? "CHF" : "EUR",
    money: (amount, currency) =>
      amount.toLocaleString(`de-${region}`, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }),
  };
}
