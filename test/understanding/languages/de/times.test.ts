// Model-written examples.
import { examples } from "./support.ts";

examples(
  "time",
  `
  halb 10 | um halb zehn | halbzehn | 9:30 | 9.30 Uhr | 9 Uhr 30 | neun Uhr dreißig | halb zehn Uhr morgens | morgen früh um halb 10 | 09:30:00 => 09:30
  14 Uhr 30 | 14:30 | 14.30 | 14.30h | 14h30 | vierzehn Uhr dreißig | um vierzehn dreißig | halb drei | nachmittags um halb 3 | 1430 Uhr | 14:30 Uhr MEZ | 2:30 pm => 14:30
  viertel vor drei | Viertel vor 3 nachmittags | dreiviertel drei | drei viertel 3 | 3/4 3 | 15 Minuten vor 15 Uhr | eine Viertelstunde vor drei => 14:45
  viertel nach drei | viertel vier | Viertel über drei | um 15 Uhr 15 => 15:15
  zwanzig nach drei | zehn vor halb vier | 20 Minuten nach 3 => 15:20
  fünf nach halb vier | fünfundzwanzig vor vier | fünfzehn Uhr fünfunddreißig => 15:35
  halb eins | 12:30 | halb eins mittags => 12:30
  ein Uhr | um eins | 13 Uhr | 1 Uhr mittags => 13:00
  acht Uhr abends | heute Abend um 8 | 8 Uhr heute Abend | 20 Uhr | 20Uhr | 20h | gegen zwanzig Uhr | um 8 am Abend | Freitagabend um acht | um 20 Uhr 4 Personen | am 3. Mai um 20 Uhr | für zwei um 20 Uhr | 01.04. gegen 20Uhr => 20:00
  um 4 in der Früh | 4 Uhr nachts | 4 Uhr früh | heute Nacht um 4 | 04:00 | 4:00 => 04:00
  elf Uhr nachts | dreiundzwanzig Uhr | eine Stunde vor Mitternacht => 23:00
  Mitternacht | 0 Uhr | 24 Uhr | null Uhr | 12 Uhr nachts => 00:00
  12 Uhr mittags | gegen Mittag | Mittag => 12:00
  halb eins nachts => 00:30
  nach 18 Uhr | frühestens um 18 Uhr | nicht vor sechs | für 2 nach 18 Uhr => after 18:00
  vor 11 Uhr | spätestens um elf => before 11:00
  von 9 bis 11 Uhr | zwischen 9 und 11 Uhr | 9:00 - 11:00 | 9-11 Uhr => 09:00, 11:00
  25 Uhr | 14:75 | 19 Uhr morgens => impossible
  abends | morgen früh | am Nachmittag | in einer halben Stunde | in 2 Stunden | 15 Uhr UTC | zehn nach => vague
  Guten Abend | am 3. Mai | am 10.12. | vor 3 Tagen | einundzwanzig Personen | eine Nacht | 12,50 Euro => none
`,
);

examples("time", "eine halbe Stunde später => 19:30\num acht => 20:00", { topic: "19:00" });
