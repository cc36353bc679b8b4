import { dayNear, formatDay } from "./calendar.ts";
import { mentionsIn, type Situation } from "./mentions.ts";
import { NameReader } from "./names.ts";
import { readListedPlace } from "./places.ts";
import { formatTime } from "./times.ts";
import { Speech } from "./tokens.ts";

/** "Nice" is a place once a place is what was asked for. */
function wordsAsPlace(words: string): string | undefined {
  const speech = new Speech(words);
  const place = readListedPlace(speech, 0);
  return place?.end === speech.tokens.length ? place.value.name : undefined;
}

/** So is "Smith" a name. */
function wordsAsName(words: string): string | undefined {
  const speech = new Speech(words);
  const name = new NameReader(speech, () => false).readAnyWords(/^(?:its|im)$/.test(speech.word(0)) ? 1 : 0);
  return name && speech.skip(name.end, "please") === speech.tokens.length ? name.value : undefined;
}

function numberAsTime(number: number, dayStarts: number): string | undefined {
  const digits = number < 100 ? Math.round(number * 100) : number;
  const [hour, minutes] = [Math.floor(digits / 100), digits % 100];
  return hour <= 24 && minutes < 60 ? formatTime(hour, minutes, dayStarts) : undefined;
}

/** A term's value as the answer to a question that wants `kind`: "Six" is a time after "When?" */
export function asKind(kind: string, term: string, { today, topic, dayStarts }: Situation): string | undefined {
  const [mention] = mentionsIn(term);
  if (term.endsWith("()")) return undefined;
  if (!mention) return kind === "place" ? wordsAsPlace(term) : kind === "name" ? wordsAsName(term) : undefined;
  const { value } = mention;
  if (term !== `${mention.kind}(${value})`) return undefined;
  if (mention.kind === kind) return value;
  const whole = /^\d+$/.test(value);
  switch (`${mention.kind} as ${kind}`) {
    case "name as place":
    case "place as name":
    case "number as money":
      return value;
    case "number as ordinal":
      return whole ? value : undefined;
    case "number as time":
      // Said by itself, "7.30" has become the number 7.3.
      return whole || /^\d\d?\.(?:15|3|45)$/.test(value) ? numberAsTime(Number(value), dayStarts) : undefined;
    case "number as date":
    case "ordinal as date": {
      const day = whole ? dayNear(topic ?? today, Number(value), today) : undefined;
      return day === undefined ? undefined : formatDay(day);
    }
    default:
      return undefined;
  }
}
