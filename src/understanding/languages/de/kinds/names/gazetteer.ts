import { Phrases } from "../../../../text/phrases.ts";

/** The usual German name, and after each slash another. */
const PLACES = `Berlin, Hamburg, München, Köln, Frankfurt/Frankfurt am Main/Frankfurt Main, Frankfurt an der Oder/Frankfurt Oder, Stuttgart,
  Düsseldorf, Leipzig, Dortmund, Essen, Bremen, Dresden, Hannover, Nürnberg, Duisburg, Bochum, Wuppertal, Bielefeld, Bonn, Münster,
  Mannheim, Karlsruhe, Augsburg, Wiesbaden, Mönchengladbach, Gelsenkirchen, Aachen, Braunschweig, Kiel, Chemnitz,
  Halle/Halle an der Saale/Halle Saale, Magdeburg, Freiburg/Freiburg im Breisgau, Krefeld, Mainz, Lübeck, Erfurt, Oberhausen, Rostock, Kassel,
  Hagen, Potsdam, Saarbrücken, Hamm, Ludwigshafen, Oldenburg, Osnabrück, Leverkusen, Heidelberg, Darmstadt, Regensburg, Paderborn,
  Ingolstadt, Würzburg, Fürth, Ulm, Heilbronn, Wolfsburg, Göttingen, Koblenz, Erlangen, Trier, Jena, Siegen, Cottbus, Schwerin,
  Konstanz, Flensburg, Tübingen, Gießen, Weimar, Bamberg, Bayreuth, Passau, Fulda, Baden-Baden, Sylt, Rügen, Bayern, Sachsen, Hessen,
  Wien, Graz, Linz, Salzburg, Innsbruck, Klagenfurt, Bregenz, Sankt Pölten/St Pölten, Tirol, Zürich, Genf, Basel, Bern, Lausanne,
  Luzern, Sankt Gallen/St Gallen, Winterthur, Lugano, Chur, Vaduz, Luxemburg, Bozen, Paris, London, Rom, Mailand, Venedig, Florenz,
  Neapel, Madrid, Barcelona, Lissabon, Amsterdam, Brüssel, Kopenhagen, Stockholm, Oslo, Helsinki, Warschau, Krakau, Danzig, Prag,
  Budapest, Athen, Istanbul, Moskau, Kiew/Kyjiw, Dublin, Straßburg, Nizza, Mallorca, Kreta, New York, Los Angeles, San Francisco,
  Chicago, Boston, Toronto, Tokio, Peking, Shanghai, Singapur, Bangkok, Dubai, Kairo, Kapstadt, Sydney, Deutschland, Österreich,
  Schweiz, Frankreich, Italien, Spanien, Portugal, Niederlande/Holland, Belgien, Dänemark, Schweden, Norwegen, Finnland, Polen,
  Tschechien, Ungarn, Kroatien, Griechenland, Türkei, England, Großbritannien, Irland, USA, Kanada, Japan, China, Indien, Ägypten`;

const SPELT_OUT: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue" };

let places: Phrases<string> | undefined;

export function gazetteer(): Phrases<string> {
  if (places) return places;
  places = new Phrases();
  for (const names of PLACES.split(/,\s+/).map((entry) => entry.split("/"))) {
    for (const name of names.map((each) => each.toLowerCase().replaceAll("ß", "ss"))) {
      places.add(name, names[0]);
      places.add(
        name.replace(/[äöü]/g, (umlaut) => SPELT_OUT[umlaut]),
        names[0],
      );
    }
  }
  return places;
}
