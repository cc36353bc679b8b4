// The German corpus of ../shared, which is a translation. Only its training part is read.
import { venueLogs } from "./corpora.mjs";

export function corpusOf(language) {
  return {
    logs: venueLogs(language, "venues-de", ["german"], {
      food: ["Welche Art von Essen möchten Sie?", "Essen", "Küche"],
      area: ["In welchem Teil der Stadt?", "Gegend", "Stadtteil"],
      price: ["Welche Preisklasse?", "Preisklasse", "Preis"],
    }),
    replies: [],
    credit: [
      "Trained on the German translation of WOZ 2.0 (Wen et al., 2017; Mrkšić et al., 2017; Apache 2.0) and on",
      "model-written examples, from the weights of readings-und.json, whose credit holds too. They are under CC BY-SA 4.0.",
    ].join(" "),
  };
}
