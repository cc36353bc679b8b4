// Model-written examples.
import { examples } from "./support.ts";

examples(
  "number",
  `
  null | 0 => 0
  eins | eine | eine Person | nur ich | allein | für einen | nur ein Zimmer => 1
  zwei | zwo | 2. | zu zweit | meine Frau und ich | für mich und meinen Mann | wir beide | ein Tisch für zwei | ein Paar | für zwei um halb acht | für 2 am 3. Mai => 2
  wir sind fünf | fuenf | zu fünft | ich und vier Freunde | ich, meine Frau und unsere drei Kinder => 5
  ein Dutzend | zwölf | zwoelf => 12
  einundzwanzig | ein und zwanzig => 21
  dreiunddreißig | dreiunddreissig | 0033 => 33
  hundertzwei | einhundertundzwei | Hundert zwei => 102
  hunderteins | hundertundeins => 101
  neunzehnhundertvierundachtzig | tausendneunhundertvierundachtzig | 1.984 | 1 984 | 1'984 => 1984
  siebenhunderteinundzwanzigtausendzwölf | sieben hundert einundzwanzig tausend zwölf => 721012
  hunderteintausend | hundertundeintausend => 101000
  ein und dreissig millionen zwei hundert sechs und fünfzig tausend sieben hundert ein und zwanzig => 31256721
  1.200.000 | 1,2 Millionen | 1,2 Mio. | 1,2M | 1200k | eine Million zweihunderttausend | eins Komma zwei Millionen => 1200000
  -1.200.000 | - 1.200.000 | minus 1,2 Millionen | -1,2M => -1200000
  zwei Milliarden => 2000000000
  eine halbe Million | 500 Tsd. => 500000
  1,5 | 1.5 | anderthalb | eineinhalb | eins Komma fünf | 1 1/2 | 1½ => 1.5
  zweieinhalb | zwei und ein halb | zweiundeinhalb => 2.5
  0,75 | ,75 | drei Viertel | dreiviertel | 3/4 | null Komma sieben fünf | null Komma fünfundsiebzig => 0.75
  ein Fünftel | zwei Zehntel => 0.2
  1.234,56 => 1234.56
  zwischen drei und zwanzig => 3, 20
  ein paar Leute | einige hundert | ich und meine Freunde | drei mal vier | null eins sieben eins => vague
  ein Restaurant | um 19 Uhr | halb zehn | am einundzwanzigsten | B12 | im Viertel | 3.5.2019 => none
`,
);

examples(
  "money",
  `
  12,50 € | 12,50 Euro | € 12,50 | EUR 12,50 | zwölf Euro fünfzig | 12 Euro und 50 Cent | zwölf fünfzig | 12.50 Franken => 12.5
  1.200 Euro | 1200,- € | tausendzweihundert Euro | 1,2k € => 1200
  ein Euro | einen Euro => 1
  achtzig Cent => 0.8
`,
);

examples(
  "duration",
  `
  anderthalb Stunden | eineinhalb Stunden | 1,5 Std. | eine Stunde und dreißig Minuten | 90 Minuten | 1 Stunde 30 => PT1H30M
  eine halbe Stunde => PT30M
  eine Viertelstunde => PT15M
  eine Dreiviertelstunde | dreiviertel Stunde => PT45M
  drei Nächte | 3 Tage => P3D
  zwei Wochen | vierzehn Tage => P14D
  ein halbes Jahr => P6M
  ein paar Tage => vague
  30 Jahre alt => none
`,
);

examples(
  "ordinal",
  "der zweite | die 2. | zweiter => 2\nder einundzwanzigste => 21\nder zweihundertste => 200\nhundertdritte => 103",
);
