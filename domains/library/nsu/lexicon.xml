<!--
  The words that fragments are made of. A domain adds its own by putting the same items in `parse`.
  An item such as wh(time) says what the utterance does, whatever its class. hint(wh,time) says only what it would do
  if the classifier is right: "What time is breakfast?" is no sluice.
-->
<domain>
  <function name="trimWords">probdial:trimWords</function>
  <settings><hide>markers, round-wh, wh-cues, companions</hide></settings>
  <initialstate>
    <!-- Words round a fragment that leave its meaning as it is. -->
    <variable id="markers">
      <value>[
        oh, ooh, aw, well, and, but, wait, hang on, hold on, gosh, mm, hey, ok, okay, sorry, actually, then, though,
        exactly, please, thanks, thank you, cheers, mate
      ]</value>
    </variable>
    <variable id="round-wh">
      <value>[
        so, like, round about, about, roughly, precisely, again, ever, on earth, not, is that, is it, was that, was it,
        would that be, will that be, that, did you say, at, on, in, to, from, with, by, for
      ]</value>
    </variable>
    <!-- The first that occurs counts, so "how much later" asks for a time. -->
    <variable id="wh-cues">
      <value>[
        reason(why), reason(whys), reason(whyever), reason(how come), reason(how so), reason(hows that),
        reason(what for), reason(whatever for), reason(earth for), reason(reason), reason(because), date(day),
        date(date), date(night), date(evening), time(when), time(whens), time(time), time(hour), time(oclock),
        time(late), time(later), time(early), time(earlier), time(soon), time(sooner), price(how much), price(price),
        price(cost), price(costing), price(fare), price(cheap), price(expensive), price(dear), price(pricey),
        price(money), price(dollars), price(pounds), price(damage), number(how many), number(how big),
        number(how large), place(where), place(wheres), place(whereabouts), place(place), place(city), place(town),
        place(airport), place(part), place(room), person(who), person(whos), person(whom), person(whose)
      ]</value>
    </variable>
    <variable id="companions">
      <value>[
        wife, husband, partner, spouse, missus, girlfriend, boyfriend, friend, colleague, son, daughter, mother, mum,
        mom, father, dad, brother, sister, grandmother, grandfather, gran, nan, baby, infant, toddler, child, kid, adult
      ]</value>
    </variable>
  </initialstate>

  <model id="shape" trigger="user^t,system^t">
    <rule id="bare">
      <case>
        <condition>
          <if var="words" value="(oh|sorry|so)? (to|from|on|at|in|for|with|before|after|the)? {Term} (please|then)?"/>
          <if var="Term" relation="in" value="terms({words})"/>
        </condition>
        <effect><set var="parse" value="bare" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="tag">
      <case>
        <condition>
          <if var="words" value="(is that|that|all|does that|will that be|if thats|have you|did you|do you|are you|
              you)? (sound|sounds)? (ok|okay|k|right|correct|alright|all right|yes|yeah|yep|agreed|deal|(got|get) (it|
              that)|see|understood|understand|follow|with me|fine|good|cool|clear|(make|makes) sense|work) (with you|
              by you|for you)? (then)?"/>
        </condition>
        <effect><set var="parse" value="tag" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- A party whose size is not simply said. -->
    <rule id="heads">
      <case>
        <condition>
          <if var="words" relation="contains" value="number({A}) (adult|adults|grown ups|for me) (and|
              plus)? number({B})"/>
          <if var="words" relation="!contains" value="number({B}) (stop|stops|bag|bags|cabin(*))"/>
          <let var="Sum" value="{A}+{B}"/>
        </condition>
        <effect><set var="parse" value="[heads({Sum}), ignore({A}), ignore({B})]" exclusive="false"/></effect>
      </case>
      <!-- "Me, my wife and our two kids". An uncounted plural, or any other number, leaves the size unknown. -->
      <case>
        <condition>
          <if var="words" relation="contains" value="((me|myself) (and)? (my|our)|(me|myself) and (the|a)|with my|
              my * and (i|me|myself))"/>
          <collect var="Named" value="{Companion}">
            <if var="Companion" relation="in" value="{companions}"/>
            <if var="words" relation="contains" value="(my|our|the|a|an|and) (little|best)? {Companion}"/>
          </collect>
          <if var="Named" relation="!=" value="[]"/>
          <collect var="Counted" value="{N}">
            <if var="words" relation="contains" value="number({N}) (kids|children|sons|daughters|friends|colleagues)"/>
          </collect>
          <or>
            <if var="Counted" relation="length" value="1"/>
            <if var="words" relation="!contains" value="(number(*)|kids|children|sons|daughters|friends|colleagues)"/>
          </or>
          <let var="More" value="firstOf({Counted},0)"/>
          <let var="Size" value="sizeOf({Named})"/>
          <let var="Sum" value="1+{Size}+{More}"/>
        </condition>
        <effect><set var="parse" value="[heads({Sum}), ignore({More})]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="(me|myself) (and|plus) (my)? number({Others})"/>
            <if var="words" relation="contains" value="number({Others}) (adults)? (and|plus) (a|an) (baby|infant|
                child)"/>
          </or>
          <if var="words" relation="!contains" value="number(*) for me"/>
          <let var="Sum" value="{Others}+1"/>
        </condition>
        <effect><set var="parse" value="[heads({Sum}), ignore({Others})]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" relation="contains" value="(both|pair) of us"/>
          <if var="words" relation="!contains" value="number(*)"/>
        </condition>
        <effect><set var="parse" value="heads(2)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <or>
            <if var="words" relation="contains" value="((just|only) (be)? (me|myself)|by myself|alone|solo|on my own)"/>
            <and>
              <if var="words" value="(oh)? (and|plus) (a|an|my|the|our) {Another}"/>
              <if var="companions" relation="contains" value="trimWords({Another},[little, too, as well])"/>
            </and>
          </or>
          <if var="words" relation="!contains" value="(number(*)|not|wont)"/>
        </condition>
        <effect><set var="parse" value="heads(1)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>

  <model id="lexicon" trigger="user^t">
    <rule id="short">
      <case>
        <condition><let var="Length" value="sizeOf({words})"/><if var="Length" relation="&lt;" value="5"/></condition>
        <effect><set var="parse" value="short" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="clarifying">
      <case>
        <condition>
          <if var="words" value="(sorry|excuse me)? ((you|the|say)? what (now)?|huh|eh|sorry|
              (i)? (beg your)? pardon (me)?|excuse me|come again|(whats|what was) that (again)?|
              what did you (just)? say|i (didnt|did not) (catch|hear|get) (that|you)|(can you|could you|
              please)? (repeat|say) (that|it)? (again|once more)? (please)?)"/>
        </condition>
        <effect><set var="parse" value="wh(said)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" value="(oh|wait|what|sorry)? (really|seriously|honestly|for real|are you (sure|serious)|
              is that so|(youre|you are|are you|you must be) (kidding|joking) (me)?)"/>
        </condition>
        <effect><set var="parse" value="doubt" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- The attribute that a sluice asks for. "Which terminal?" names its own. -->
    <rule id="wh-phrase">
      <case>
        <condition>
          <if var="words" relation="contains" value="(when|whens|what|whats|whatever for|which|whose|where|wheres|
              whereabouts|who|whos|whom|why|whys|whyever|how|hows)"/>
          <if var="words" relation="!contains" value="((what|how) about|what (a|an|else)|who knows|(sure|yes|
              yeah) why not)"/>
          <collect var="Named" value="{A}">
            <if var="wh-cues" relation="contains" value="{A}({Cue})"/>
            <if var="words" relation="contains" value="{Cue}"/>
          </collect>
          <let var="Core" value="trimWords({words},{markers},{round-wh})"/>
          <collect var="Noun" value="{N}">
            <if var="Core" value="(which|what) {N}"/>
            <if var="N" relation="!=" value="(*(*)|one|ones|now)"/>
            <let var="Size" value="sizeOf({N})"/>
            <if var="Size" value="1"/>
            <if var="u_u" relation="!contains" value="!"/>
          </collect>
          <collect var="Which" value="identity"><if var="words" relation="contains" value="which"/></collect>
          <collect var="How" value="manner"><if var="Core" value="how *"/></collect>
          <let var="Attribute" value="firstOf({Named},{Noun},{Which},{How},said)"/>
          <collect var="Plain" value="wh({Attribute})">
            <if var="Attribute" relation="!=" value="(said|manner)"/>
            <or><if var="words" relation="!=" value="how (expensive|dear|pricey)"/><if var="u_u" relation="contains" value="?"/></or>
            <let var="Length" value="sizeOf(trimWords({Core},[how, what sort of, what kind of]))"/>
            <if var="Length" relation="&lt;" value="3"/>
            <if var="Core" relation="!contains" value="(is|are|do|does|i|you)"/>
          </collect>
        </condition>
        <effect><set var="parse" value="[hint(wh,{Attribute}), {Plain}]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="and">
      <case>
        <condition><if var="words" value="(oh)? (and|plus|also|as well as) *"/></condition>
        <effect><set var="parse" value="and" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="what-about">
      <case>
        <condition><if var="words" value="(ok|okay|and|then|so|well)? (what|how) about *"/></condition>
        <effect><set var="parse" value="about" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- A choice among offers, by the least or the most of an attribute. -->
    <rule id="pick">
      <case>
        <condition>
          <if var="words" relation="contains" value="(cheaper|cheapest|less expensive|least expensive)"/>
        </condition>
        <effect><set var="parse" value="pick(least,price)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" relation="contains" value="(dearer|pricier|more expensive|most expensive)"/>
        </condition>
        <effect><set var="parse" value="pick(most,price)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" relation="contains" value="(earlier|earliest|sooner|the early one)"/></condition>
        <effect><set var="parse" value="pick(least,time)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" relation="contains" value="(later|latest|the late one)"/>
          <if var="words" relation="!contains" value="(later date(*)|later than)"/>
        </condition>
        <effect><set var="parse" value="pick(most,time)" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
