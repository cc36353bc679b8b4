// Word lists stand in for a part-of-speech tagger: they load at once, and they know the words of talk, British and
// American, which taggers trained on writing do not. An underscore joins the words of a phrase.
import { TagTable } from "../../../text/tag-table.ts";
import type { Tag } from "../../../text/tags.ts";
import { NOUN_VERBS, PARTICIPLES, PAST_FORMS, VERBS } from "./verbs.ts";

const WORDS = {
  hesitation: "uh um er erm em ehm uhm eem uhh umm err",
  yes: `yes yeah yep yup yea yeh yah ya aye ay yeap yip ja sure of_course course indeed for_sure affirmative
    sure_thing by_all_means`,
  no: "no nope nah naw nay nae not_really not_at_all no_way not_yet not_just_yet not_now not_right_now not_quite not_exactly negative mm_mm uh_uh nuh_uh",
  ack: `okay ok o_k kay okey okeydoke okey_dokey okey_doke right alright all_right righto right_o righty mm mmm mhm mmhm
    mm_hmm mm_hm mmhmm umhum um_hum um_hm uhuh mm_kay mkay uh_huh uhhuh aha ah_ha ahh gotcha fair_enough no_problem no_worries understood roger`,
  agree: "exactly true correct precisely agreed",
  surprise: "oh ah ooh oo ooo ohh och ha",
  marker: "well so now then anyway actually i_mean you_see you_know basically though hey anyhow mind_you in_fact",
  hedge: "or_something or_so or_whatever and_stuff and_so_on et_cetera",
  polite: `please thanks thank_you thankyou cheers ta thanks_a_lot thank_you_very_much thanks_very_much thank_you_so_much
    thanks_so_much many_thanks thanks_anyway thanks_again sir madam mate mum dad darling dear pal`,
  greeting: `hello hi hiya bye goodbye good_bye bye_bye cheerio good_morning good_afternoon good_evening good_night
    welcome see_you oops whoops`,
  pardon: "sorry pardon eh huh hmm hm excuse_me pardon_me beg_your_pardon i_beg_your_pardon come_again say_again innit",
  really: "really seriously honestly",
  modal: `probably possibly maybe perhaps definitely certainly absolutely obviously surely hopefully presumably apparently
    likely unlikely necessarily usually sometimes always never often rarely seldom occasionally normally generally mostly
    totally clearly evidently supposedly undoubtedly potentially naturally hardly frequently conceivably arguably
    no_doubt ideally preferably unfortunately allegedly`,
  factive: `good great nice cool excellent wonderful lovely brilliant fantastic perfect amazing awesome super superb
    marvellous marvelous splendid terrific smashing fabulous fab grand beautiful gorgeous interesting fascinating
    incredible impressive wicked sweet neat cute fine terrible awful horrible dreadful shame pity odd strange weird funny
    sad disgusting ridiculous crazy unbelievable typical magic ace wow whoa gosh blimey crikey golly goodness god heavens
    damn bugger shit yay hooray bravo ouch ugh yuck well_done oh_dear dear_me too_bad bloody_hell congratulations
    extraordinary outstanding annoying tragic charming delightful
    remarkable shocking appalling disgraceful horrendous hilarious bizarre peculiar surprising exciting lucky
    unlucky rubbish nonsense champion cracking glorious magnificent stunning goodie phew christ jesus`,
  and: "and plus",
  or: "or nor",
  but: "but",
  subordinator: "because cause cos coz if unless although whether whereas while whilst as_long_as so_that",
  preposition: `in on at for with without from by of about after before during until till til since under over near
    between behind through into onto around round across along against towards toward within outside inside above below
    beside next_to per via except past as than instead_of because_of out_of up_to bout underneath opposite
    despite among amongst beneath beyond throughout upon unlike including according_to apart_from due_to in_front_of`,
  to: "to",
  like: "like such_as for_example for_instance",
  determiner: "the a an my your his our their its some any every each another no_more both either neither",
  subject: "i we he she they ye",
  pronoun: "you it",
  demonstrative: "that this these those there here",
  object: "me us him her them mine yours ours theirs hers myself yourself itself themselves",
  indefinite: `something someone somebody somewhere somehow sometime anything anyone anybody anywhere everything everyone
    everybody everywhere whatever summat owt`,
  none: "nothing nowt nobody none nowhere no_one",
  wh: "what who whom whose where when why which how how_come whereabouts how_many how_much how_long how_often what_time",
  whAbout: "what_about how_about what_if",
  be: "is are am was were 's 're 'm",
  auxiliary:
    "do does did have has had 've 'd 'll will would can could shall should may might must ought cannae dinnae didnae",
  not: "not n't",
  number: `zero nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million half dozen
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth thirtieth`,
  time: `today tomorrow yesterday tonight monday tuesday wednesday thursday friday saturday sunday january february march
    april june july august september october november december morning afternoon evening night noon midnight weekend pm
    o'clock week month year later soon ago`,
  adverb: `very too also just only even still already again quite rather almost nearly pretty else instead as_well kind_of
    sort_of kinda sorta a_bit a_little a_lot yet ever more less most least much enough up down out off back away
    together especially at_least at_all all`,
  adjective: `big small little large long short high low new old young easy hard difficult simple cheap expensive early
    late next last other same different better best worse worst bad wrong ready possible important red green blue yellow
    black white grey gray orange pink purple brown hot cold warm soft heavy full empty free few many several own whole
    happy tired busy poor rich dead alive ill sick hungry angry cross dark wet dry dirty quiet loud fast slow quick huge
    tiny tall thin thick wide deep strong safe real main bigger smaller cheaper easier earlier longer older wee`,
  verb: `${VERBS} gonna wanna gotta dunno let's be`,
  nounVerb: NOUN_VERBS,
  past: PAST_FORMS,
  participle: PARTICIPLES,
};

export const LEXICON: TagTable = new TagTable(WORDS);

/** The beginnings of common words that are no words themselves. */
const BROKEN_OFF = new Set(
  "wha whe whi tha thi tho som shou wou cou bec beca becau mayb wel yea oka jus ver peo prob rea actu someth diff".split(
    " ",
  ),
);

/** The tag of a word out of context: from the lists, or else from its ending. */
export function tagOf(word: string): Tag {
  const listed = LEXICON.get(word);
  if (listed) return listed;
  if (word[0] <= "9" && word[0] >= "0") return "number";
  if (word.length <= 2 || BROKEN_OFF.has(word)) return "broken";
  if (word.endsWith("s") && !word.endsWith("ss")) {
    const base = LEXICON.get(word.slice(0, -1)) ?? LEXICON.get(word.replace(/ies$/, "y").replace(/es$/, ""));
    return base === "verb" ? "verbS" : base === "nounVerb" ? "nounVerbS" : "plural";
  }
  if (word.length < 4) return "noun";
  if (word.endsWith("ed") && !word.endsWith("eed")) return "past";
  if (word.endsWith("ing") && word.length > 4) return "ing";
  if (word.endsWith("ly")) return "adverb";
  return /(?:[ai]ble|ful|ous|ive|ish|less|ical|est)$/.test(word) ? "adjective" : "noun";
}
