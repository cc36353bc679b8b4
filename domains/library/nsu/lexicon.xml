<!-- The words that fragments are made of. A domain adds its own by putting the same items in `parse`. -->
<domain>
  <function name="trimWords">probdial:trimWords</function>
  <settings><hide>wh-phrases, markers, assents, degrees</hide></settings>
  <initialstate>
    <!-- Words round a fragment that leave its meaning as it is. -->
    <variable id="markers">
      <value>[
        oh, ooh, aw, well, and, but, wait, gosh, mm, hey, ok, okay, sorry, actually, then, exactly, please, thanks,
        thank you
      ]</value>
    </variable>
    <variable id="degrees">
      <value>[most, very, quite, almost, pretty, highly, rather, fairly, really, yes, yeah]</value>
    </variable>
    <variable id="assents">
      <value>[
        ok, okay, okey, dokey, right you are, righto, right, alright, all right, fine, uhhuh, mmhm, mmhmm, mhm, mhmm,
        i see, got it, gotcha, understood, duly noted, noted, fair enough, spot on, by all means, sure, i do, i will,
        it is, i am, we do, we will
      ]</value>
    </variable>
    <variable id="wh-phrases">
      <value>[
        time(when), time(what time), time(how late), time(how early), date(what day), date(which day), date(what date),
        place(where), place(whereabouts), price(how much), price(what price), number(how many), person(who),
        person(whom), reason(why), reason(why not), reason(how come), reason(what for), identity(which),
        identity(which one)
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
          <if var="words" value="(is that|does that sound)? (ok|okay|right|correct|alright|all right|yes|yeah|agreed|
              got it|got that|you see|understood|fine) (with you|by you|then)?"/>
        </condition>
        <effect><set var="parse" value="tag" exclusive="false"/></effect>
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

    <rule id="stance">
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? (i)? (probably not|doubt it|unlikely|not (very)? likely|doubtful|hardly|rarely|
              seldom|dont think so|maybe not|perhaps not) *"/>
        </condition>
        <effect><set var="parse" value="modal(unlikely)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? (definitely not|certainly not|absolutely not|of course not|surely not|never) *"/>
        </condition>
        <effect><set var="parse" value="[modal(never), polar(no)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(probably|likely|presumably|usually|hopefully|in all (likelihood|probability)|i (think|
              guess|suppose|expect|believe) so) *"/>
        </condition>
        <effect><set var="parse" value="modal(probably)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(maybe|perhaps|possibly|sometimes|conceivably|potentially|could be|i might|not sure|
              im not sure|i dont know) (yet|so)?"/>
        </condition>
        <effect><set var="parse" value="modal(possibly)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(definitely|certainly|absolutely|surely|undoubtedly|obviously|clearly|always|
              for sure) *"/>
        </condition>
        <effect><set var="parse" value="[modal(certainly), polar(yes)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no|ouch|ugh|yikes|wow)? (thats|that is|what a|how)? (a bit|so|very|too|
              rather)? (too bad|bad luck|pity|shame|ouch|dear|ugh|yikes|damn|darn|awful|terrible|dreadful|annoying|
              disappointing|unfortunate|expensive|pricey|steep|too much|not (so)? (good|great|ideal)) (news)?"/>
        </condition>
        <effect><set var="parse" value="attitude(negative)" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="words" value="oh no"/></condition>
        <effect><set var="parse" value="attitude(negative)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(wow)? (that sounds|sounds|thats|that is|how)? (very|really|so)? (great|good|perfect|
              wonderful|excellent|nice|lovely|fantastic|brilliant|awesome|amazing|cool|super|superb|terrific|splendid|
              delightful|fabulous|marvellous|marvelous|wow|not bad) (news|stuff|to me)?"/>
        </condition>
        <effect><set var="parse" value="[attitude(positive), polar(yes)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" value="(no|oh|well)? (any|either|whichever|whatever|anything|anywhere|anytime|anyone|anybody|
              whenever|wherever|no preference|(i)? dont (care|mind)|(it)? doesnt matter) (one|time|day|
              of them)? (is fine|will do|works|please|really)?"/>
        </condition>
        <effect><set var="parse" value="quantifier(any)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" value="(oh|well)? (none|neither|nobody|no one|nothing|nowhere) (of them|at all|really|
              in particular|thanks|thank you)?"/>
        </condition>
        <effect><set var="parse" value="quantifier(no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <or>
            <if var="words" value="(oh|well|actually|sorry)? (no|nope|nah|negative|wrong|incorrect|uhuh|not (really|
                quite|yet|now|right now|at all|exactly|this time|today)|(thats|that is|its|it is) (wrong|incorrect|
                not right|not correct|not it)|(im)? afraid not) *"/>
            <and>
              <let var="Core" value="trimWords({words},{markers},{degrees})"/>
              <if var="Core" value="(no|nope|nah) *"/>
              <if var="Core" relation="!=" value="no (problem|worries|later than|earlier than) *"/>
            </and>
            <if var="words" value="(n|i dont|i do not|i wont|i will not|it isnt|it is not|im not|we wont|we dont)"/>
          </or>
          <if var="words" relation="!=" value="no (problem|worries|later than|earlier than) *"/>
        </condition>
        <effect><set var="parse" value="polar(no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <or>
            <if var="words" value="(oh|well|ok|okay)? (yes|yeah|yep|yup|yea|yah|ya|aye|sure|correct|exactly|indeed|
                affirmative|of course|please do|go ahead|(thats|that is) (right|correct|it|fine)|that works) *"/>
            <if var="words" value="* (yes|yeah|yep) (please)?"/>
            <if var="words" value="(y|please)"/>
            <if var="words" value="*) (ok|okay|right|mmhm|uhhuh|i see)"/>
          </or>
        </condition>
        <effect><set var="parse" value="polar(yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "Okay, how much is it?" agrees to nothing, so the milder words count only by themselves. -->
    <rule id="assent">
      <case>
        <condition>
          <not><let var="Rest" value="trimWords({words},{assents},{markers})"/></not>
          <if var="Assent" relation="in" value="{assents}"/>
          <if var="words" relation="contains" value="{Assent}"/>
        </condition>
        <effect><set var="parse" value="polar(yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- In "yes plese" the unknown word is no new value, unless one value is all that was asked about. -->
    <rule id="stray-word">
      <case>
        <condition>
          <if var="words" value="(yes|yeah|yep|ok|okay) name({Word})"/>
          <if var="a_m" value="{Move}({P}({Args}))"/>
          <if var="signature" relation="!contains" value="({P}(*)|*(*,{P},*))"/>
        </condition>
        <effect><set var="parse" value="ignore({Word})" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- wh(…) names the attribute that a sluice asks for. -->
    <rule id="wh">
      <case>
        <condition>
          <if var="words" value="(sorry|excuse me)? (what|huh|eh|sorry|pardon|pardon me|excuse me|come again|say again|
              say what|what was that|what did you say|(can you|could you|please)? (repeat|say) (that|
              it)? (again)? (please)?)"/>
        </condition>
        <effect><set var="parse" value="wh(said)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" value="(oh|wait|what|sorry)? (really|seriously|are you sure|is that so)"/>
        </condition>
        <effect><set var="parse" value="doubt" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="wh-phrase">
      <case>
        <condition>
          <if var="words" relation="contains" value="(when|what|which|where|whereabouts|who|whom|why|how)"/>
          <let var="Core" value="trimWords({words},{markers})"/>
          <if var="wh-phrases" relation="contains" value="{Attribute}({Phrase})"/>
          <if var="Core" value="(so)? (at|for|on|to|from|with)? {Phrase} (to|from|again|is that|is it)?"/>
        </condition>
        <effect><set var="parse" value="wh({Attribute})" exclusive="false"/></effect>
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
