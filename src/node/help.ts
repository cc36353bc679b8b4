// What --help prints after a command's options: the details that the manual leaves to it. Lines fit 80 columns.

export const PROGRAM_HELP = `
Output:
  Results go to stdout, and warnings, errors and progress to stderr. The exit
  status is 0 when done, 1 when the input is at fault or a check failed, and 2
  for wrong usage. NO_COLOR and FORCE_COLOR are obeyed.`;

export const CHECK_HELP = `
What it cannot see:
  The setting <inputs>mood, seen(*)</inputs> names the variables that your
  program or a simulator sets, and a module's "updates" names those that it
  sets. While a module lacks that list or is not loaded, or a rule has <set
  var="{X}">, anything may be set. Only likely misspellings are then reported as
  unset, and no action as unspoken.

  A comment such as <!-- allow greedy-slot -->, on a warning's line or the line
  above, silences that warning.`;

export const CHAT_HELP = `
In a chat:
  Type :help for the commands. A mistake or a failed turn leaves the dialogue as
  it was. :undo takes back up to 100 turns, but none that acted on the world.
  :save writes over a file only if it is a transcript that chat saved. A plain
  line ends an unfinished utterance, and replaces it. The replays of --watch
  repeat no effects.

With --json:
  Each request is a turn with a "dialogue" id, on one line. Each answer is a
  flushed line like those of replay --json, with that id. See
  chat-request.schema.json and step.schema.json.

    {"dialogue": "a"}                   start it, or give its latest turn again
    {"dialogue": "a", "user": "a tea"}  take a turn
    {"dialogue": "a", "end": true}      give its latest turn, and forget it

  A request that is invalid, or whose turn fails, changes nothing and is
  answered with an "error".`;

export const REPLAY_HELP = `
Output:
  Under each turn come the full sentence for a fragment, the variables that
  changed with their three likeliest values, and the system's answer. + and -
  mark what a set gained and lost. A bad line or a failed turn ends its file,
  and the other files go on. --summary leaves a bad file out, and exits with 1.

Transcripts:
  The first lines decide the format, or else the extension. Files are UTF-8, or
  UTF-16 with a byte order mark, unless --encoding or an XML declaration says
  otherwise. They are read as a stream, except for a pipe, an interaction, and a
  table whose rows are out of order. probdial:denver and the like name the
  transcripts in the package.

  A transcript with any system turn is a recording, in which the planner stays
  silent. When such a turn arrives, rules can read recorded^t and asks^t.

Text:
  Each turn is a line "NAME: words". The user is U, User, Usr, Human, Customer,
  Caller or Client. The system is M, S, System, Sys, Machine, Bot, Agent or
  Assistant. Give other names with --speakers. A line with no speaker continues
  the turn above, with a warning unless it is indented. A title before the first
  speaker is skipped, with headings such as "Date:". So are lines that start
  with "# ", and a number or a bullet before the speaker.

  Time stamps such as 00:03, 10:02 AM and [3.5s] are dropped beside the
  speaker's name or in brackets. A bare one beside the words is dropped if the
  first 50 turns show that as a habit. Otherwise "10:30 please" is speech, and
  an unclear case is an error.

N-best lists:
  In text, in chat and in tests, "to Oslo (0.6); to Moss (0.3)" is a list of
  hypotheses. Each ends in its probability, such as (0.6), [6e-1] or (60%), and
  commas or bars may separate them too. A line such as "wait; no" or "option
  (1)" is one utterance. A list in which a score is missing, or is not a
  probability, is an error.

JSON lines:
  Each line is a turn, as turn.schema.json describes. A file that chat saved
  begins with a line that has "version", "seed" and "today". That line is not a
  turn, and --seed and --today override it. A file that has "outcomes" anywhere
  is replayed without performing any effect.

Tables:
  Commas, semicolons, tabs or bars separate the columns, which are found by
  their headings, in any order and letter case. Lines above the headings are a
  title. A line that starts with "# " is a comment, unless it is a whole row.

    speaker    Required. Also role, participant, party, sender or author.
    text       Required, and never read as an n-best list. Also utterance,
               content, message or transcript.
    dialogue   Each new value begins a dialogue, and an empty cell repeats the
               one above. Also conversation, session, call or chat, each with
               or without "id", and contact id or thread id.
    score      The probability of the user's words: 0.85, 0,85 or 85%. Without
               one they are certain. Also confidence or probability, each with
               or without asr, stt or speech before it.
    turn       Orders the rows. The user's rows that share a number are one
               n-best list. Also turn id, turn number or sequence.
    timestamp  Orders the rows if turn does not: a number, or a date with a
               time. Also start, start time or created at.

  Other columns are ignored, but one that looks like a missing dialogue or
  score, such as user_id or log_prob, is an error. A date that is not ISO, such
  as 3/4/27 1:05 PM, orders rows only within one day. If such a dialogue spans
  two days, or a time without a date goes backwards, all rows keep the file's
  order, with a warning.

Messages:
  Lines such as {"role": "user", "content": "to Oslo"} are read as the rows of a
  table. A line with a list of "messages" is a whole dialogue, and "content" may
  be a list of text parts. Tool calls and the roles tool, function and developer
  are skipped. So is the role system in a file that has an assistant, since it
  then holds instructions.

Captions:
  A WebVTT or SRT cue names its speaker as "User:", [User] or <v User>. A cue
  continues the turn above if it names nobody, or the same speaker in the middle
  of a sentence. Numbers, times, notes and markup are skipped.

OpenDial's interactions:
    <interaction>
      <userTurn>
        <variable id="u_u"><value prob="0.7">go left</value></variable>
      </userTurn>
      <wizard>a_m=Move(Left)</wizard>
      <systemTurn>
        <variable id="u_m"><value>Moving left.</value></variable>
      </systemTurn>
    </interaction>

  A turn may hold any variables, and those with a <distrib> are skipped.
  <wizard> gives the action that was chosen after the turn before it, or
  several, as in "a_m=Ask ^ floor=user". Chat adds seed and today as attributes.
  The format has no place for silence, interruptions, partial input, rewards,
  outcomes or restarts.`;

export const TEST_HELP = `
The lines of a test file:
    == name    begins a test; a file with one test needs none
    U: words   an utterance, or an n-best list
    :set ...   any other input of chat, such as :set, :silence or :partial
    M: words   what the system says after the input above, or at start-up;
               write one line for each utterance, or a bare M: for silence
    ? ...      a check of the state after the input above
    ! ...      an effect that the input above asks for, one line for each
    # ...      a comment

  An indented line continues the one above. In M: and ? lines, * stands for any
  text, and letter case does not count. Where an input has no M: line, or no !
  line, its answer or its effects are not checked. A test that expects nothing
  is an error. A failure shows what was expected (-) and what happened (+).

Checks:
    ? a_u = Order(tea)             that is the likeliest value; it may be None,
                                   or a set in any order
    ? a_u != Other                 the likeliest value is another
    ? facts contains city(*,Oslo)  it has such a member or part; also !contains
    ? a_u = Order(*) (0.5..0.7)    the values that fit have that probability
                                   together; this works with every relation
    ? a_u = Order(tea) (0.75)      their probability rounds to that; (0) and (1)
                                   are held to two decimals
    ? theta[1] = 0.5..0.7          a parameter's mean, as a range or a number
    ? a_u =                        --update fills this in

Effects:
    ! booking                      the module "booking" asks for an effect
    ! {"to": "Oslo"}               its payload fits this JSON; the module's name
                                   may come first
    ! booking -> {"ref": "X7"}     it succeeds with this result
    ! booking -> error: sold out   it fails with this message
    ! none                         there is no effect

  The JSON may leave keys out, and null fits a missing key. A list must have the
  same members in the same order. A backend's payload is {"task", "answers"},
  and its result is what perform would return. A test never performs an effect,
  and a test file cannot make probdial run code.

Settings, for a file or under a == line:
    domain: FILE        from the test's folder; NAME.xml by default
    seed: 7             1 by default
    today: 2027-03-01   2025-01-01 by default
    recording: yes      M: lines are inputs, and the planner stays silent
    module prices: a_m = FindOffer(*) -> a_m = MakeOffer(179)

  The last line stands in for the module "prices". Whenever a_m is updated and
  its likeliest value fits, the stand-in answers by setting a_m. The answer may
  be uncertain, as in "seats = free (0.8); full (0.2)". If several such lines
  fit and set one variable, the last wins, so a test can override its file.
  --domain, --seed and --today override the settings.`;

export const WORKBENCH_HELP = `
The page:
  It needs a browser from mid-2024 or later, and is tested in Chromium and
  Firefox. It takes at most 5,000 turns, as does a report of replay --html. "Go
  on from here" tries another way from an earlier turn, and "Export" gives JSON
  lines that replay to the same states. As the wizard, you choose the action in
  each turn's first decision, and the parameters learn from it. "Hidden" adds
  the library's variables to the state. In a graph, drag to move and Ctrl+scroll
  to zoom.

  You can use another editor beside it. A change on disk is merged with your
  unsaved edits. Where both touch the same lines, the file is saved only once
  the conflict markers are gone. A save keeps the file's encoding, line ends and
  permissions. The bundled domain cannot be saved.

  Each --module file runs in the page, so reload after you change one. Its fetch
  is subject to CORS, and its update runs again at each replay.

The server:
  It listens on 127.0.0.1 only, and refuses other host names and other origins'
  pages. It reads and writes only the main file and the files that this names.
  One that appears after the start must be an XML, CSV or TSV file inside the
  main file's folder.

  Every request needs the secret in the printed address, which is new at each
  start. A page that stays open keeps its edits, and can save again once you
  serve the same domain on the same port. For that, the first start writes a key
  that only you can read, to probdial/workbench-key in $XDG_STATE_HOME or
  ~/.local/state.`;

export const GRAPH_HELP = `
Views:
    domain    each model and module, between the variables that trigger it and
              those that it sets
    rules     the rules, modules and decisions that had an effect in a turn; a
              variable appears for each update, and again when evidence moves
              it; a utility is marked U
    network   the Bayesian network after a turn

  In the network, an arrow allows dependence and need not follow a rule, since
  the engine keeps the joint distribution and not its history. A dashed circle
  is a common cause that is hidden or no longer has a name, such as an earlier
  utterance. A parameter is drawn while a recent draw depends on it. Variables
  that are certain stand apart in grey.

  Graphviz need not be installed. An SVG can have 1,500 nodes and arrows
  together, and DOT has no limit.`;

export const LEARN_HELP = `
From logs with the right answers:
  log.schema.json describes them. A new word for a list's value, or for having
  no preference, takes two turns to learn, or one if it begins as its value
  does. A word that users mean differently gets the share of its commonest
  value, so that it is checked. The weights of yes, no, doubt and the requests
  stay as they are, since logs do not label those. The same logs give the same
  file, whatever the domain has learnt before. You can edit the file's "words"
  by hand.

From other transcripts:
  What the parameters learn carries over restarts and from file to file. Modules
  run, but their effects are not performed. --out never writes over a file that
  it did not make.`;

export const SIMULATE_HELP = `
The simulator:
  Its parameters are drawn afresh each turn. If its settings name the user and
  system variables, both sides use those names. The reward per turn is printed
  with a 95% interval, by Student's t over the dialogues.`;

export const SERVE_HELP = `
The protocol:
  GET /openapi.json describes every request, reply and error. Without
  PROBDIAL_TOKEN, the service answers only to the names localhost, 127.0.0.1 and
  [::1].

The store:
  A turn is on disk before it is acknowledged, and a store needs no repair after
  a kill. A folder must be on a local disk. For PostgreSQL, PGPASSWORD can give
  the password. The first start makes the tables probdial_dialogues,
  probdial_turns and probdial_format. The last holds their version, which is 1,
  and a store of a later version is refused.

Effects:
  If perform times out, or throws in a module without "performed", the request
  gets 503. The effect is tried again after 1, 2, 4 and then every 8 seconds,
  and after 8 tries the turn is undone. Meanwhile a new turn of that dialogue
  waits for up to 15 seconds.`;

export const EXPORT_HELP = `
Exporting again:
  It can run while the service does. A later export brings the transcripts up to
  date, and leaves existing tests as they are.`;

export const NSU_HELP = `
Input:
    a transcript   "Name: words" lines, with any names
    CSV or TSV     the columns speaker and text, and optionally dialogue
    items          {"id": "a:7", "context": [{"speaker": "A", "text": "Where?"}],
                    "speaker": "B", "text": "Oslo."} on each line
    dialogues      {"id": "a", "utterances": [["A", "Where?"], ["B", "Oslo."]]}
                   on each line

  A line or a row is one utterance, so put each sentence of a long turn on a
  line of its own. The context is oldest first, and its last four utterances are
  the candidate antecedents.

  Capitals and punctuation help, but are not needed. For a rise in pitch, end
  the text with ↗ or give the utterance "rising": true. If you track pitch, give
  the others "rising": false, so that the model does not guess at unmarked
  questions.

  A labelled item adds "label" and, where they apply, "antecedent" (1 is the
  last utterance, and 0 is one before the context), "reading" and "unsure". See
  schemas/nsu-*.schema.json.

Labelling and training:
  extract keeps the utterances to which the model gives at least 0.2 of being an
  NSU. In label, type h for the keys. The shipped model chooses the next
  candidate until there are 30 labelled NSUs, and then --learner does. Without
  --adapt, train needs examples of every class.`;

export const NSU_EVALUATE_HELP = `
Folds:
  A fold never splits a group. An item's group is its "group" key, or else its
  id up to the last colon, less a letter after a digit, so ES2002a:9 and
  ES2002d:4 stay together. With fewer groups than folds, items are dealt singly.
  The SVMs and memory compare every item with every other, so they suit corpora
  of thousands of items, not millions.

Departures from the papers:
  The papers are Fernández, Ginzburg and Lappin (2007) and Dragone (2015). They
  used the tags of the British National Corpus, and the thesis used two parsers.
  Here every tag comes from word lists, and every phrase and dependency feature
  from rules over those tags. has_pause and has_unclear also count hesitations
  and broken-off words. The sluice features are the ten in the paper's table,
  though its text counts eleven. The papers kept only NSUs that follow their
  antecedent at once, and here it may lie further back.`;
