/** Common verbs that are seldom nouns. Their regular forms are derived. */
export const VERBS = `accept add adjust afford agree allow appear apply argue arrange arrive ask assist assume attach
attend avoid become begin believe belong borrow bother bring build buy cancel carry catch choose combine come compare
confirm consider consist contain continue create decide define depart depend describe develop die disagree discuss do
draw eat enjoy enter exist expect explain feel fetch fill find finish fly follow forget get give go grow guess hang
happen hate hear hold hope hurry imagine implement improve include incorporate integrate intend introduce invite involve
join keep know learn leave lend let listen live lose make marry mean meet mention operate pay pick prefer prepare
pretend proceed produce provide pull put reach read realise realize receive reckon recognise recognize recommend reduce
remember remind remove repeat replace require reserve say see seem select sell send shut sing sit speak spend stay steal
suggest suit suppose take teach tell tend think throw try understand wait want wear win wish wonder worry write need
admit advise announce annoy bake behave blame blow boil breathe burn bury chuck climb collect complain concentrate
cope cry deliver deny deserve destroy dig disappear discover divide earn employ encourage ensure excuse fail feed forgive
grab hide hire identify ignore insist kill knock lay manage multiply object obtain occur owe persuade pour pray prevent
promise propose protect prove publish punch quit raise recall refer refuse rely represent retire shake shout shove solve
subtract succeed suffer survive swear swim threaten undo wake warn weigh wipe wrap`;

/** Words that are a verb after a subject, and as often a noun. */
export const NOUN_VERBS = `act aim answer bet book break call care change charge check clean click close cook cost count
cover cut design doubt dream drink drive drop end fall fit fix focus help hit hurt jump land laugh lie look love matter
mind miss move notice offer open order pass phone plan play point pop present press purchase push rain return ring run
save search set show sleep smell sound stand start stick stop switch talk taste touch travel turn use visit vote walk
wash watch work bite blink bump cheat chew copy dance dress drag fancy fight fold freeze handle kick kiss knit lift
lock mix pack paint park post print pump race rent rest ride roll rub rush share shoot sign slip smile smoke spell split
squeeze test treat trust waste`;

export const PAST_FORMS = `ate became began bought broke brought built came caught chose drank drew drove fell felt flew
forgot found gave got grew heard held hung kept knew lent lost made meant met paid ran rang said sang sat saw sent slept
sold spent spoke stole stood stuck taught thought threw told took understood went woke won wore wrote
bent blew burnt dealt dug fed fought froze hid laid learnt rode shook shot swam swore tore`;

export const PARTICIPLES = `been being broken chosen done drawn driven eaten fallen flown forgotten given gone grown
hidden known seen shown spoken stolen taken thrown worn written beaten bitten blown born frozen ridden torn woken`;
