// Model-written examples.
import { examples } from "./support.ts";

examples(
  "date",
  `
  heute | heute Abend | heute Morgen | diesen Abend | am 1. März | Guten Morgen, heute bitte => 2019-03-01
  morgen | morgen früh | Morgen Abend um 8 | morgen, Samstag | am Samstag | Sonnabend | Sa. | am nächsten Tag | morgen, den 2. März => 2019-03-02
  übermorgen | uebermorgen | in zwei Tagen | Sonntag | So. | am So | Sonntagabend | Sonntag Morgen => 2019-03-03
  gestern | gestern Morgen | vor einem Tag => 2019-02-28
  vorgestern | vor 2 Tagen | letzten Mittwoch => 2019-02-27
  Dienstag | Di | kommenden Dienstag | nächsten Dienstag | naechsten Dienstag | Dienstag nächster Woche | nächste Woche Dienstag | am Dienstag der nächsten Woche | Diensttag => 2019-03-05
  übernächsten Dienstag | Dienstag übernächste Woche | Dienstag in zwei Wochen | in 2 Wochen am Dienstag | Dienstag nach dem nächsten => 2019-03-12
  in einer Woche | heute in einer Woche | heute in acht Tagen | in 7 Tagen | Freitag, der 8. | Freitag, den 8. März | Fr., 8.3. | Fr, 08.03.2019 | am achten => 2019-03-08
  15. März | am 15. März | 15 März | 15.März | 15ter März | der fünfzehnte März | März 15 | 15.3. | am 15.3 | 15.03.19 | 15.03.2019 | 15. 3. 2019 | 2019-03-15 | 15/3/2019 | am 15. | am 15ten | 15. Maerz | 15. Mrz. 2019 | am fünfzehnten dritten | in vierzehn Tagen | 15. März 19 | 15. März 19 Uhr | am 15. März um 19.30 Uhr | 15.3. 12 Personen => 2019-03-15
  am einundzwanzigsten Mai | ein und zwanzigster Mai | 21. Mai zweitausendneunzehn | Mai 21, 2019 | 21. Mai dieses Jahres | am 21. Mai. Danke => 2019-05-21
  31.10.1974 | 31.10.74 | 31. Oktober neunzehnhundertvierundsiebzig => 1974-10-31
  3. Jänner | 3. Jan. | 3. Januar nächsten Jahres | nächstes Jahr am 3. Januar => 2020-01-03
  der erste Montag im April | am 1. des nächsten Monats | nächsten Monat am 1. | in einem Monat | erster Tag im April | 1. Montag im April 2019 => 2019-04-01
  letzter Sonntag im März | am letzten Tag des Monats | der letzte Tag im März | am letzten März => 2019-03-31
  Heiligabend | am Heiligen Abend | der Tag vor Weihnachten => 2019-12-24
  Weihnachten | am ersten Weihnachtsfeiertag | 1. Weihnachtstag => 2019-12-25
  am 2. Weihnachtstag | einen Tag nach Weihnachten | am zweiten Tag nach Heiligabend => 2019-12-26
  Ostermontag | am Montag nach Ostern | Ostermontag 2019 => 2019-04-22
  Christi Himmelfahrt | Vatertag => 2019-05-30
  Mariä Himmelfahrt => 2019-08-15
  Tag der Deutschen Einheit => 2019-10-03
  Buß- und Bettag => 2019-11-20
  am 1. Advent | erster Advent => 2019-12-01
  Rosenmontag => 2019-03-04
  dritter Dienstag nach Weihnachten 2014 => 2015-01-13
  vom 13. bis 15. Juli | 13. - 15. Juli | 13.-15. Juli | 13 bis 15 Juli | vom 13. bis zum 15. Juli | zwischen dem 13. und 15. Juli | 13.7. - 15.7. | Juli 13 - Juli 15 | 13./15. Juli => 2019-07-13, 2019-07-15
  Dienstag, nicht Montag => 2019-03-05, 2019-03-04
  30. Februar | 31.4. | 31.04.2019 | Montag, der 8. März | am 32. => impossible
  nächste Woche | im Mai | Ende März | am Wochenende | in ein paar Tagen | in 3 Werktagen | nach Freitag | jeden Montag | Oktober 2014 | erste Woche im Oktober | Weihnachten in zwei Jahren | der erste Montag des Semesters | in KW 12 | Montag der ersten Woche im Mai | in zwei bis drei Tagen => vague
  Guten Morgen | am Morgen | so gegen acht | um 9.10 Uhr | im 3. Stock | zum ersten Mal | Wir sind 3. Danke | für 2 Nächte | Fr. Müller | in 2 Stunden | 1.000 => none
`,
);

examples(
  "date",
  "der 6. | am Sechsten | 6 | 6. => 2019-05-06\neine Woche später => 2019-05-10\nam Tag davor => 2019-05-02",
  {
    topic: "2019-05-03",
    isExpected: true,
  },
);
