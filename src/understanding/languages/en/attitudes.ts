// The words for good and bad news.

const anyOf = (list: string) => new RegExp(`\\b(?:${list.trim().split(/,\s+/).join("|")})\\b`);

export const PRAISE: RegExp = anyOf(`
  ace, admirable, affordable, amazing, awesome, bargain, beautiful, bliss, bravo, brill, brilliant, champion, charming, cheap,
  chuffed, convenient, cool, cracking, dandy, decent, delighted, delightful, dream, epic, excellent, exciting, fab,
  fabulous, fantastic, fortunate, generous, glad, glorious, good, gorgeous, grand, great, handy, happy days,
  heavenly, hooray, hurrah, hurray, ideal, impressive, incredible,
  jackpot, love it, lovely, luck, lucky, magic, magnificent,
  marvellous, marvelous, neat, nice, outstanding, peachy, perfect, phenomenal, phew, pleasant, pleased, rad,
  reasonable, relief, result, sensational, smashing, spectacular, spiffing, splendid, steal, stellar, stupendous,
  sublime, super, superb, sweet, swell, terrific, thank god, thank goodness, thank heavens, thrilled, treat,
  tremendous, wicked, wonderful, woohoo, wow, yay
`);

export const COMPLAINTS: RegExp = anyOf(`
  absurd, abysmal, alas, annoying, appalling, argh, atrocious, awful, awkward, bad, bad luck, bit much, blast,
  blimey, bother, brutal, bugger, bummer, complain, costly, crap, crazy, crikey, dammit, damn, dang, darn, dear,
  dire, disappointed, disappointing, disaster, disgraceful, dismal, drag, drat, dreadful, excessive, exorbitant,
  expensive, extortionate, frustrating, geez, ghastly, grief, grim, gutted, hard luck, harsh, hassle, horrendous,
  horrible, horrid, inconvenient, infuriating, insane, irritating, jeez, letdown, lousy, ludicrous, nasty,
  nightmare, nuisance, oh no, oof, ouch, outrageous, overpriced, pain, painful,
  pathetic, pity, pricey, rats, ridiculous,
  rip off, ripoff, robbery, rotten, rubbish, sad, scandalous, shabby, shame, sheesh, shocking, shoot, shucks, steep,
  stings, stinks, sucks, terrible, tiresome,
  too early, too high, too late, too long, too much, tough luck, tragic, ugh, unacceptable,
  unfair, unfortunate, unlucky, unreasonable, yikes
`);
